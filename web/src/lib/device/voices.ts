import { language } from "../i18n";

/** The voices that speak the reader's language on this device. Any other would send the text to its maker. */
export function voicesOnDevice(): SpeechSynthesisVoice[] {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language.value));
}

// Chrome begins to look for its voices only when it is first asked.
voicesOnDevice();
