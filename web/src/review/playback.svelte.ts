import { prefersReducedMotion } from "svelte/motion";
import { attempt } from "../lib/ui/toasts.svelte";

const STEP_MS = 1400;

/** A line of moves that were not played, to step through or watch. `load` gives what to show after so many of them. */
export class Playback<Shown> {
  /** Null until the first has loaded. */
  shown = $state.raw<Shown | null>(null);
  count = $state(0);
  /** Whether the last step was one move forward. */
  fresh = $state(false);
  running = $state(false);
  #wanted = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly length: number,
    private readonly load: (count: number) => Shown | Promise<Shown>,
  ) {}

  /** Go to the position after `count` moves, and stay there. */
  go(count: number): Promise<void> {
    this.stop();
    return this.#show(count);
  }

  step(moves: number): Promise<void> {
    return this.go(this.#wanted + moves);
  }

  /** Play the rest of the line, or all of it again. */
  async run(): Promise<void> {
    this.stop();
    this.running = true;
    await this.#show(this.#wanted < this.length ? this.#wanted + 1 : 0).catch((error) => {
      this.stop();
      throw error;
    });
    if (this.running && this.count < this.length) this.#timer = setTimeout(() => attempt(() => this.run()), STEP_MS);
    else this.stop();
  }

  /** Show the first move, and go on by itself unless the reader has asked for less motion. */
  begin(): Promise<void> {
    return prefersReducedMotion.current ? this.go(1) : this.run();
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.#timer);
  }

  async #show(wanted: number): Promise<void> {
    const count = Math.max(0, Math.min(wanted, this.length));
    this.#wanted = count;
    const shown = await this.load(count);
    if (this.#wanted !== count) return;
    this.fresh = count === this.count + 1;
    this.count = count;
    this.shown = shown;
  }
}
