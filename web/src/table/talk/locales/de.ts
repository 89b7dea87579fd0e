import type { Translation } from "../../../lib/i18n";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  chat: "Chat",
  "chat.empty": "Noch hat niemand etwas gesagt.",
  "chat.characters":
    "Die Computergegner lesen mit. Schlage einem von ihnen einen Waffenstillstand oder einen gemeinsamen Angriff vor.",
  "chat.write": "Nachricht schreiben",
  "chat.send": "Senden",
  "chat.erase": "Diese Nachricht löschen",
  "chat.spectator": "{name} (schaut zu)",
  "chat.mute": "Zuschauer stummschalten",
  dictate: "Nachricht sprechen",
  "dictate.agree": "Zustimmen und sprechen",

  camera: "Kamera",
  "camera.denied": "Der Browser blockiert die Kamera. Erlaube sie in den Website-Einstellungen neben der Adresse.",
  "camera.missing": "Dieses Gerät hat keine Kamera.",
  "camera.busy": "Die Kamera lässt sich nicht starten. Benutzt ein anderes Programm sie?",
  microphone: "Mikrofon",
  "microphone.denied": "Der Browser blockiert das Mikrofon. Erlaube es in den Website-Einstellungen neben der Adresse.",
  "microphone.missing": "Dieses Gerät hat kein Mikrofon.",
  "microphone.busy": "Das Mikrofon lässt sich nicht starten. Benutzt ein anderes Programm es?",
  "device.insecure": "Kamera und Mikrofon brauchen eine HTTPS-Adresse.",
  host: "Der Gastgeber",
  "call.ask":
    "Mit Kamera oder Mikrofon dabei: {names}. Wenn du zuhörst, kann deine Internetadresse dort sichtbar werden.",
  "call.join": "Zusehen und zuhören",
  "call.failed":
    "Kein Bild und Ton von {names}: Eure Netze erreichen einander nicht. Dem Server fehlt vielleicht ein Relais (TURN). Neuer Versuch …",

  settings: "Untertitel, Übersetzung und Raum",
  original: "Original zeigen",
  subtitles: "Meine Worte untertiteln",
  spoken: "Die Sprache, die ich spreche",
  "spoken.de": "Ich spreche Deutsch",
  "spoken.en": "Ich spreche Englisch",
  "recognition.server":
    "Solange dein Mikrofon an ist, macht dieser Server aus deinen Worten Text. Den Ton speichert er nie.",
  "recognition.browser":
    "Dieser Server hat keine Spracherkennung, dein Browser aber schon. Er schickt den Ton meist an seinen Hersteller, etwa Google, Apple oder Microsoft.",
  "recognition.none":
    "Weder dieser Server noch dein Browser erkennt Sprache. Der Betreiber kann „zugwerk speech install“ ausführen.",
  "recognition.failed":
    "Die Spracherkennung des Browsers funktioniert hier nicht. Der Betreiber kann „zugwerk speech install“ ausführen.",
  translation: "Chat und Untertitel übersetzen",
  "translation.server": "Durch diesen Server, oder durch das Sprachmodell, das sein Betreiber gewählt hat.",
  "translation.browser":
    "Durch deinen Browser, auf diesem Gerät. Er lädt dafür zuerst ein Modell von seinem Hersteller.",
  "translation.none":
    "Weder dieser Server noch dein Browser übersetzt. Der Betreiber kann „zugwerk speech install“ ausführen.",
  "translation.failed": "Der Browser konnte sein Übersetzungsmodell nicht laden.",

  room: "Mehrere Geräte in einem Raum",
  "room.alone": "Allein",
  "room.screen": "Bildschirm",
  "room.silent": "Still",
  "room.alone.hint": "Dieses Gerät hat seine eigene Kamera, sein Mikrofon und seinen Ton.",
  "room.screen.hint":
    "Dieses Gerät ist Bildschirm, Kamera und Lautsprecher für den Raum. Die anderen dort werden gebeten, still zu bleiben.",
  "room.silent.hint":
    "Ein anderes Gerät versorgt den Raum. Dieses gibt keinen Ton aus und sendet keinen, damit nichts hallt.",
  "room.ask": "{names}: Ein Gerät versorgt den ganzen Raum. Bist du in diesem Raum?",
  "room.yes": "Ja, still bleiben",
  "room.no": "Nein",
};
