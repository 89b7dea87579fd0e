/** The characters' voices, made from those that the device has. */
import { SvelteSet } from "svelte/reactivity";
import { voicesOnDevice } from "../lib/device/voices";
import { language } from "../lib/i18n";
import { Stored } from "../lib/stored.svelte";
import { CHARACTERS, type Character } from "./cast";
import { type Line, type Mood, textOf } from "./talk";

/** Pitch and rate tell the eight apart even on a device with one voice. */
const VOICES: Record<Character, { pitch: number; rate: number }> = {
  flammo: { pitch: 1.15, rate: 1.3 },
  grumbo: { pitch: 0.1, rate: 0.8 },
  kraki: { pitch: 0.7, rate: 0.95 },
  fluffi: { pitch: 2, rate: 1.15 },
  spuki: { pitch: 1.5, rate: 0.7 },
  blubbo: { pitch: 0.45, rate: 0.68 },
  zappo: { pitch: 1.65, rate: 1.45 },
  sonno: { pitch: 1, rate: 0.88 },
};
const PACE: Partial<Record<Mood, number>> = { glad: 1.06, annoyed: 1.1, worried: 1.1, sad: 0.88, sly: 0.94 };
/** A line that has to wait behind more than this would be about a move long past. */
const LONGEST_QUEUE = 3;
const MUTE_MILLISECONDS_A_LETTER = 55;

/** Whether the characters speak aloud on this device. Off until asked for. */
export const aloud = new Stored("characters.aloud", false);

const talking = new SvelteSet<number | null>();
const queued = new Set<SpeechSynthesisUtterance>();

/** Whether the mouth of the character at `seat` should move now. */
export function isSpeaking(seat: number): boolean {
  return talking.has(seat);
}

export function canSpeak(): boolean {
  return "speechSynthesis" in globalThis;
}

/** Say a character's new line: aloud if that is switched on, else with its lips alone. Other lines are ignored. */
export function speak(line: Line): void {
  const { character, seat } = line;
  if (!character) return;
  const voices = voicesOnDevice();
  const voice = voices[CHARACTERS.indexOf(character) % voices.length];
  if (!aloud.value || !voice || queued.size >= LONGEST_QUEUE) {
    talking.add(seat);
    setTimeout(() => talking.delete(seat), textOf(line).length * MUTE_MILLISECONDS_A_LETTER);
    return;
  }
  const utterance = new SpeechSynthesisUtterance(textOf(line));
  utterance.lang = language.value;
  utterance.voice = voice;
  utterance.pitch = VOICES[character].pitch;
  utterance.rate = VOICES[character].rate * (PACE[line.mood ?? "calm"] ?? 1);
  utterance.onstart = () => talking.add(seat);
  utterance.onend = utterance.onerror = () => {
    queued.delete(utterance);
    talking.delete(seat);
  };
  queued.add(utterance);
  speechSynthesis.speak(utterance);
}

/** Stop at once, as when leaving the table. */
export function stopSpeaking(): void {
  queued.clear();
  talking.clear();
  if (canSpeak()) speechSynthesis.cancel();
}
