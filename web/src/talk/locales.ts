import { translator } from "../shell/i18n";

export const t = translator(
  {
    chat: "Chat",
    "chat.empty": "Nobody has said anything yet.",
    "chat.characters": "The computer's players read along. Offer one a truce, or a joint attack.",
    "chat.write": "Write a message",
    "chat.send": "Send",
    "chat.erase": "Erase this message",
    "chat.spectator": "{name} (watching)",
    "chat.mute": "Mute the spectators",
  },
  {
    chat: "Chat",
    "chat.empty": "Noch hat niemand etwas gesagt.",
    "chat.characters": "Die Computergegner lesen mit. Biete einem Frieden an, oder einen gemeinsamen Angriff.",
    "chat.write": "Nachricht schreiben",
    "chat.send": "Senden",
    "chat.erase": "Diese Nachricht löschen",
    "chat.spectator": "{name} (schaut zu)",
    "chat.mute": "Zuschauer stummschalten",
  },
);
