import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  you: "Du",
  "you.text": "Es gibt kein Konto: Dieser Browser verwahrt den Schlüssel zu deinen Partien.",
  "name.save": "Speichern",
  "name.saved": "Dein Name ist gespeichert.",
  export: "Meine Daten exportieren",
  delete: "Meine Daten löschen",
  "delete.text":
    "Dein Name, deine Partien, Ausfahrten und Nachrichten werden endgültig von diesem Server gelöscht. Partien mit anderen bleiben für diese erhalten, ohne deinen Namen.",
  "delete.done": "Deine Daten sind gelöscht.",
  transfer: "Auch auf einem anderen Gerät spielen",
  "transfer.text":
    "Öffne diesen Link auf deinem anderen Gerät. Er gilt einmal, für {minutes} Minuten. Gib ihn niemandem: Wer ihn öffnet, ist du.",
  "transfer.link": "Link für dein anderes Gerät",
  "transfer.title": "Deine Partien hierher holen",
  "transfer.ask": "Dieses Gerät bekommt deinen Namen und alle deine Partien.",
  "transfer.replaces": "Bisher spielt es als {name}. Dessen Partien erreicht es danach nicht mehr.",
  "transfer.accept": "Dieses Gerät verwenden",
  "transfer.done": "Willkommen, {name}.",

  device: "Dieses Gerät",
  language: "Sprache",
  theme: "Aussehen",
  "theme.system": "Automatisch",
  "theme.light": "Hell",
  "theme.dark": "Dunkel",
  install: "Als App installieren",
  "install.manually":
    "Um Zugwerk als App zu installieren, wähle im Browsermenü „Installieren“ oder „Zum Home-Bildschirm“.",
  "install.insecure": "Um Zugwerk als App zu installieren, braucht es eine HTTPS-Adresse.",

  server: "Dieser Server",
  "server.maps": "Gäste dürfen Karten hinzufügen",
  "server.maps.hint": "Dann kann jeder, der diesen Server erreicht, Karten hochladen und abrufen.",
  credits:
    "Freie Software unter der MIT-Lizenz. Die Spiele stammen von ihren Erfindern; Kartendaten © OpenStreetMap-Mitwirkende.",
};
