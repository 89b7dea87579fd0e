import { voicesOnDevice } from "../../lib/device/voices";
import { Stored } from "../../lib/stored.svelte";

export const voiceWanted = new Stored("gravel.voice", true);

/** Returns whether the text is spoken. */
export function say(text: string): boolean {
  const [voice] = voicesOnDevice();
  if (!voiceWanted.value || !voice) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = voice.lang;
  utterance.voice = voice;
  // A backlog would speak of turns that are long past.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

let unlocked = false;

/** Call this in a tap. An iPhone lets a page speak later only if it has once spoken in one. */
export function unlockVoice(): void {
  if (!unlocked) unlocked = say("");
}
