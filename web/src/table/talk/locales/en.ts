export const en = {
  chat: "Chat",
  "chat.empty": "Nobody has said anything yet.",
  "chat.characters": "The computer's players read along. Offer one a truce, or a joint attack.",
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
