import { type Translation, translator } from "../../lib/i18n";

const en = {
  you: "You",
  "you.text": "There is no account: this browser holds the key to your games.",
  "you.here": "New games on this device use this name.",
  "you.no-server": "Your name and these buttons need the server, which does not answer.",
  "name.save": "Save",
  "name.saved": "Your name is saved.",
  export: "Export my data",
  delete: "Delete my data",
  "delete.text":
    "Your name, games, rides and messages are deleted from this server for good. Games that others played too stay for them, without your name.",
  "delete.done": "Your data is deleted.",
  transfer: "Play on another device too",
  "transfer.text":
    "Open this link on your other device. It works once, for {minutes} minutes. Give it to nobody: whoever opens it is you.",
  "transfer.link": "Link for your other device",
  "transfer.title": "Bring your games here",
  "transfer.ask": "This device will have your name and all your games.",
  "transfer.replaces": "So far it plays as {name}. It will no longer reach that player's games.",
  "transfer.accept": "Use this device",
  "transfer.done": "Welcome, {name}.",

  device: "This device",
  language: "Language",
  theme: "Appearance",
  "theme.system": "Automatic",
  "theme.light": "Light",
  "theme.dark": "Dark",
  install: "Install as an app",
  "install.manually": "To install Zugwerk as an app, choose “Install” or “Add to Home Screen” in the browser's menu.",
  "install.insecure": "Installing Zugwerk as an app needs an HTTPS address.",

  server: "This server",
  "server.maps": "Guests may add maps",
  "server.maps.hint": "Anyone who reaches this server can then upload and fetch maps.",
  credits:
    "Free software under the MIT licence. The games belong to their inventors; map data © OpenStreetMap contributors.",
};

const de: Translation<typeof en> = {
  you: "Du",
  "you.text": "Es gibt kein Konto: Dieser Browser verwahrt den Schlüssel zu deinen Partien.",
  "you.here": "Neue Partien auf diesem Gerät verwenden diesen Namen.",
  "you.no-server": "Dein Name und diese Knöpfe brauchen den Server, und der antwortet nicht.",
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

export const t = translator(en, de);
