/** The ground that rides have covered. It goes by position, since their maps differ, and pocket mode has none. */
import { metresBetween } from "../map/shapes";
import { withoutUndone } from "../model/log";
import type { Entry, Point } from "../model/types";

/** A place is known if a ride has passed its cell, or one of the eight around it. */
const CELL_DEGREES = 15 / 111_195;
const STRIDE_METRES = 10;
/** What a ride has passed only this far back is the way that it is still on. */
const BEHIND_METRES = 80;
const AROUND = [-1, 0, 1];

export function trackOf(entries: Entry[]): Point[] {
  const effects = withoutUndone(entries).flatMap((entry) => entry.effects);
  return effects.flatMap((effect) => (effect.type === "rode" ? effect.points : []));
}

const rowOf = (lat: number) => Math.round(lat / CELL_DEGREES);
const cellIn = (row: number, lon: number) =>
  row * 2 ** 23 + Math.round((lon * Math.cos((row * CELL_DEGREES * Math.PI) / 180)) / CELL_DEGREES);

export class Ground {
  /** How many metres all rides together had gone when they first came to each cell. */
  readonly #reached = new Map<number, number>();
  #odometer = 0;

  /** Add a ride, and return how long it is, and how many of its metres nobody had covered before. */
  add(track: Point[]): { metres: number; fresh: number } {
    let [metres, fresh] = [0, 0];
    this.#odometer += 2 * BEHIND_METRES;
    track.forEach((to, index) => {
      const from = track[index - 1] ?? to;
      const length = metresBetween(from, to);
      const strides = Math.ceil(length / STRIDE_METRES);
      for (let stride = 1; stride <= strides; stride++) {
        const share = stride / strides;
        this.#odometer += length / strides;
        if (this.#visit(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share))
          fresh += length / strides;
      }
      metres += length;
    });
    return { metres, fresh };
  }

  /** Returns whether the place is new. */
  #visit(lat: number, lon: number): boolean {
    const [row, lately] = [rowOf(lat), this.#odometer - BEHIND_METRES];
    const isKnown = AROUND.some((up) =>
      AROUND.some((across) => (this.#reached.get(cellIn(row + up, lon) + across) ?? Infinity) < lately),
    );
    if (!this.#reached.has(cellIn(row, lon))) this.#reached.set(cellIn(row, lon), this.#odometer);
    return !isKnown;
  }
}
