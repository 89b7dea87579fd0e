import { type Translation, translator } from "../../lib/i18n";

const en = {
  chat: "Chat",
  "chat.empty": "Nobody has said anything yet.",
  "chat.characters": "The computer's players read along. Write to one, or tap it, to offer a truce or a joint attack.",
  "chat.among-people": "Talk among people binds nobody. For a pact, tap the player.",
  "chat.by-model": "Worded by a language model. It binds nobody.",
  "chat.undo": "Undo",
  "caption.close": "Hide this line",
  "chat.write": "Write a message",
  "chat.send": "Send",
  "chat.erase": "Erase this message",
  "chat.spectator": "{name} (watching)",
  "chat.mute": "Mute the spectators",
  dictate: "Speak a message",
  "dictate.agree": "Agree and speak",

  camera: "Camera",
  "camera.denied": "The browser blocks the camera. Allow it in the site's settings, beside the address.",
  "camera.missing": "This device has no camera.",
  "camera.busy": "The camera cannot be started. Is another program using it?",
  microphone: "Microphone",
  "microphone.denied": "The browser blocks the microphone. Allow it in the site's settings, beside the address.",
  "microphone.missing": "This device has no microphone.",
  "microphone.busy": "The microphone cannot be started. Is another program using it?",
  "device.insecure": "Camera and microphone need an HTTPS address.",
  host: "The host",
  "call.ask": "On camera or microphone: {names}. Joining may show them your internet address.",
  "call.join": "Watch and listen",
  "call.failed":
    "No picture or sound from {names}: your networks do not reach each other. The server may need a relay (TURN). Trying again …",

  settings: "Subtitles, translation and room",
  original: "Show the original",
  subtitles: "Subtitle what I say",
  spoken: "The language that I speak",
  "spoken.de": "I speak German",
  "spoken.en": "I speak English",
  "recognition.server":
    "While your microphone is on, this server turns your speech into text. It never stores the sound.",
  "recognition.browser":
    "This server has no speech recognition, but your browser has. It usually sends the sound to its maker, such as Google, Apple or Microsoft.",
  "recognition.android":
    "Android's own recognition hears only single sentences, and beeps before each. For subtitles, the server's operator can run “zugwerk speech install”.",
  "recognition.none":
    "Neither this server nor your browser recognises speech. The server's operator can run “zugwerk speech install”.",
  "recognition.failed":
    "The browser's speech recognition does not work here. The server's operator can run “zugwerk speech install”.",
  translation: "Translate chat and subtitles",
  "translation.server": "By this server, or by the language model that its operator has chosen.",
  "translation.browser": "By your browser, on this device. It first downloads a model from its maker.",
  "translation.none":
    "Neither this server nor your browser translates. The server's operator can run “zugwerk speech install”.",
  "translation.failed": "The browser could not get its translation model.",

  room: "Several devices in one room",
  "room.alone": "On my own",
  "room.screen": "Screen",
  "room.silent": "Silent",
  "room.alone.hint": "This device has its own camera, microphone and sound.",
  "room.screen.hint":
    "This device is the screen, camera and speaker for the room. The others there are asked to stay silent.",
  "room.silent.hint": "Another device serves the room. This one makes no sound and sends none, so nothing echoes.",
  "room.ask": "{names}: one device serves the whole room. Are you in that room?",
  "room.yes": "Yes, stay silent",
  "room.no": "No",
};

const de: Translation<typeof en> = {
  chat: "Chat",
  "chat.empty": "Noch hat niemand etwas gesagt.",
  "chat.characters":
    "Die Computergegner lesen mit. Schlage einem von ihnen einen Waffenstillstand oder einen gemeinsamen Angriff vor.",
  "chat.among-people": "Worte unter Menschen binden niemanden. Für einen Pakt tippe auf den Spieler.",
  "chat.by-model": "Von einem Sprachmodell formuliert. Das bindet niemanden.",
  "chat.undo": "Rückgängig",
  "caption.close": "Diese Zeile ausblenden",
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
  "recognition.android":
    "Androids eigene Spracherkennung hört nur einzelne Sätze und piept vor jedem. Für Untertitel kann der Betreiber „zugwerk speech install“ ausführen.",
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

export const t = translator(en, de);
