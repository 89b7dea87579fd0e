/** The table's sounds, synthesised so that there is nothing to download. */
import { soundsOn } from "../lib/device/preferences";

type Note = [hertz: number, start: number, length: number];

const TUNES = {
  move: [[330, 0, 0.07]],
  hit: [
    [196, 0, 0.12],
    [131, 0.04, 0.16],
  ],
  alert: [
    [660, 0, 0.12],
    [523, 0.11, 0.2],
  ],
  turn: [[880, 0.18, 0.25]],
  chat: [[1175, 0, 0.08]],
  end: [
    [523, 0, 0.3],
    [659, 0.12, 0.3],
    [784, 0.24, 0.6],
  ],
} satisfies Record<string, Note[]>;

let audio: AudioContext | undefined;

export function sound(name: keyof typeof TUNES): void {
  // Before the first touch a browser holds sounds back, and would then play them all at once.
  if (!soundsOn.value || navigator.userActivation?.hasBeenActive === false) return;
  // Making a sound takes time, which the frame that shows its cause must not wait for. A hidden page has no frames.
  if (document.hidden) play(TUNES[name]);
  else requestAnimationFrame(() => setTimeout(() => play(TUNES[name])));
}

function play(notes: readonly Note[]): void {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  for (const [frequency, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
