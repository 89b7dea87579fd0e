import { currentLine } from "./line";
import type { Session } from "./session.svelte";
import type { EarlierState } from "./types";

const AUTOPLAY_MS = 1100;

/** Where the viewer is in a game's history. New moves leave them there. */
export class Replay {
  /** The moment shown, or null for the present. */
  past = $state.raw<EarlierState | null>(null);
  /** Whether the moment shown was reached by one step forward; null once the viewer is left to the live game. */
  stepped = $state<boolean | null>(null);
  running = $state(false);
  readonly line = $derived.by(() => currentLine(this.session.entries));
  /** How many moves of `line` lead to the moment shown. */
  readonly index = $derived(this.line.filter(({ seq }) => seq <= (this.past?.seq ?? Infinity)).length);

  readonly #states = new Map<number, EarlierState>();
  /** The index last asked for, while its state is on its way. */
  #wanted: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  /** Show the game after `count` moves. */
  async show(count: number): Promise<void> {
    const index = Math.max(0, Math.min(count, this.line.length));
    this.#wanted = index;
    try {
      const past = index === this.line.length ? null : await this.#state(this.line[index - 1]?.seq ?? 0);
      if (this.#wanted !== index) return;
      this.stepped = index === this.index + 1;
      this.past = past;
    } finally {
      if (this.#wanted === index) this.#wanted = null;
    }
  }

  step(moves: number): Promise<void> {
    this.stop();
    return this.show((this.#wanted ?? this.index) + moves);
  }

  /** Play the moves one after the other, from the start if the viewer is at the end. */
  async run(): Promise<void> {
    this.running = true;
    await this.show(this.past ? this.index + 1 : 0).catch(() => this.stop());
    if (this.running && this.past) this.#timer = setTimeout(() => this.run(), AUTOPLAY_MS);
    else this.stop();
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.#timer);
  }

  async #state(seq: number): Promise<EarlierState> {
    const state = this.#states.get(seq) ?? (await this.session.stateAfter(seq));
    this.#states.set(seq, state);
    return state;
  }
}
