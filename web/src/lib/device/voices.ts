import { language } from "../i18n";

/** Apple's sound effects, such as Bells and Zarvox, and its robotic Eloquence voices. Only their ids are not translated. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice\.(?!Alex)|eloquence\.)/;
/** Chrome and Firefox on a Mac give them by name. */
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)( \(|$)/;

/** The voices that speak the reader's language on this device. Any other would send the text to its maker. */
export function voicesOnDevice(): SpeechSynthesisVoice[] {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices
    .filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language.value))
    .filter((voice) => !NOVELTY.test(voice.voiceURI) && !NOVELTY_NAME.test(voice.name));
}

// Chrome begins to look for its voices only when it is first asked.
voicesOnDevice();
