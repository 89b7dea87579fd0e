/** Cuts a microphone's sound into what is said between pauses, in the form that the server recognises. */

const RATE = 16_000;
const FRAME = RATE / 50;
const frames = (seconds: number) => (seconds * RATE) / FRAME;
const LEAD = frames(0.3);
const PAUSE = frames(0.8);
const SHORTEST = frames(0.2);
const LONGEST = frames(12);
const QUIET = 0.008;

export class Utterances {
  readonly #step: number;
  readonly #emit: (samples: Int16Array) => void;
  #sum = 0;
  #count = 0;
  #due = 0;
  #frame: number[] = [];
  #frames: number[][] = [];
  #loud = 0;
  #pause = 0;
  #noise = 0;

  constructor(sampleRate: number, emit: (samples: Int16Array) => void) {
    this.#step = RATE / sampleRate;
    this.#emit = emit;
  }

  /** Take sound at the microphone's own rate. Averaging down to ours also keeps the high tones from folding in. */
  push(samples: Float32Array): void {
    for (const sample of samples) {
      this.#sum += sample;
      this.#count++;
      this.#due += this.#step;
      if (this.#due < 1) continue;
      for (; this.#due >= 1; this.#due--) this.#add(this.#sum / this.#count);
      this.#sum = this.#count = 0;
    }
  }

  /** End the utterance now. */
  flush(): void {
    const samples = this.#frames.flat();
    if (this.#loud >= SHORTEST)
      this.#emit(Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32_767));
    this.#frames = [];
    this.#loud = this.#pause = 0;
  }

  #add(sample: number): void {
    if (this.#frame.push(sample) < FRAME) return;
    const level = Math.hypot(...this.#frame) / Math.sqrt(FRAME);
    // The room's noise is the level that the sound keeps falling back to.
    this.#noise = Math.min(level, this.#noise + 0.0001);
    this.#frames.push(this.#frame);
    this.#frame = [];
    if (level > QUIET + 2 * this.#noise) {
      this.#loud++;
      this.#pause = 0;
    } else if (this.#loud) this.#pause++;
    else if (this.#frames.length > LEAD) this.#frames.shift();
    if (this.#pause >= PAUSE || this.#frames.length >= LONGEST) this.flush();
  }
}
