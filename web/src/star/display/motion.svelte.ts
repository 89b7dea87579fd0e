import { cubicInOut } from "svelte/easing";
import { prefersReducedMotion, Tween } from "svelte/motion";
import { colourOf } from "../model/armies";
import { trackOf } from "../model/geometry";
import type { Army, MoveEffect } from "../model/types";
import type { Flight } from "./picture";

const TAKE_OFF_MS = 350;
const MS_A_CELL = 70;

/** The last move, on its way along its path. */
export class Motion {
  #latest = $state.raw<Omit<Flight, "progress"> | null>(null);
  readonly #progress = new Tween(1, { easing: cubicInOut });

  get flight(): Flight | null {
    const progress = this.#progress.current;
    return this.#latest && progress < 1 ? { ...this.#latest, progress } : null;
  }

  /** Take note of a new position's last move. After a skipped turn it is still the same, and does not fly twice. */
  follow(move: MoveEffect | null, armies: Army[], fresh: boolean): void {
    const track = this.#latest?.track;
    if (!move) this.#latest = null;
    else if (track?.from !== move.from || track.to !== move.to) {
      this.fly(move, armies, fresh && !prefersReducedMotion.current);
    }
  }

  fly({ path, to, captured }: MoveEffect, armies: Army[], animated = true): void {
    const victim = captured && { cell: to, kind: captured.piece, colour: colourOf(armies, captured.seat), opacity: 1 };
    this.#latest = { track: trackOf(path), victim };
    this.#progress.set(animated ? 0 : 1, { duration: 0 });
    if (animated) this.#progress.set(1, { duration: TAKE_OFF_MS + MS_A_CELL * path.length });
  }
}
