import { language } from "../../shell/i18n";
import { Stored } from "../../shell/stored.svelte";

export const voiceWanted = new Stored("gravel.voice", true);

export function say(text: string): void {
  if (!voiceWanted.value || !globalThis.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language.value;
  // The other voices need a signal, and would tell their makers the way.
  const onDevice = speechSynthesis.getVoices().filter((voice) => voice.localService);
  utterance.voice = onDevice.find((voice) => voice.lang.startsWith(language.value)) ?? null;
  // A backlog would speak of turns that are long past.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

let unlocked = false;

/** Call this in a tap. An iPhone lets a page speak later only if it has once spoken in one. */
export function unlockVoice(): void {
  if (unlocked || !voiceWanted.value) return;
  unlocked = true;
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}
