/** Where a picture's marbles and dots are drawn: at their cells, or as near as they can be without hiding each other. */
import { MathUtils, Vector2 } from "three";
import type { Picture } from "../display/picture";
import type { Spot } from "../display/spot";
import { along, cellAt, middle, stride, type Track } from "../model/geometry";
import type { Cell, Kind } from "../model/types";
import type { Projected, Projection } from "./projection";
import { spread } from "./spread";

/** Radii, in those of a marble. */
const SIZES: Partial<Record<Kind, number>> = { P: 0.76, K: 1.1 };
const DOT = { plain: 0.5, amongMany: 0.38, signed: 0.66 };
const MANY_MARKS = 40;
/** Pixels between two marbles, and the share of the way to its place that a disc goes in a frame. */
const GAP = 0.5;
const EASING = 0.22;
const NONE = new Vector2();

export class Layout {
  /** For each disc: how far from its cell it belongs, and how far from it it is drawn on its way there. */
  #goals = new Map<Cell, Vector2>();
  #shifts = new Map<Cell, Vector2>();
  #radii = new Map<Cell, number>();

  constructor(private readonly projection: Projection) {}

  /** Place the discs for the camera as it is now. Picking a piece moves no marble: its dots give way instead. */
  arrange({ tokens, vacated, marks }: Picture): void {
    const disc = (cell: Cell, size: number) => {
      const spot = this.projection.project(middle(cell));
      return { ...spot, cell, radius: spot.radius * size };
    };
    const marbles = tokens.map((token) => ({ ...token, ...disc(token.cell, SIZES[token.kind] ?? 1) }));
    const plain = marks.length > MANY_MARKS ? DOT.amongMany : DOT.plain;
    const dots = marks
      .filter(({ shape }) => shape === "dot")
      .map(({ cell, sign }) => disc(cell, sign ? DOT.signed : plain));
    const gaps = vacated && !marbles.some(({ cell }) => cell === vacated) ? [disc(vacated, DOT.plain)] : [];
    this.#radii = new Map([...gaps, ...marbles, ...dots].map(({ cell, radius }) => [cell, radius]));
    this.#goals = new Map();
    const solid = marbles.filter(({ opacity, visible }) => visible && opacity === 1);
    const placed = this.#spread([...solid, ...gaps]);
    this.#spread(
      dots,
      placed.filter((_, index) => solid[index]?.emphasis === "forward"),
    );
  }

  /** Move the discs on towards their places, or all the way `atOnce`. Returns whether all have arrived. */
  advance(atOnce: boolean): boolean {
    const before = this.#shifts;
    const next = (cell: Cell, goal: Vector2) => {
      const shift = before.get(cell);
      return atOnce || !shift || shift.distanceTo(goal) < 0.7 ? goal : shift.clone().lerp(goal, EASING);
    };
    this.#shifts = new Map([...this.#goals].map(([cell, goal]) => [cell, next(cell, goal)]));
    return [...this.#goals].every(([cell, goal]) => this.#shifts.get(cell) === goal);
  }

  shift(cell: Cell): Vector2 {
    return this.#shifts.get(cell) ?? NONE;
  }

  /** The radius of what is drawn on `cell`; 0 if nothing is. */
  radius(cell: Cell): number {
    return this.#radii.get(cell) ?? 0;
  }

  /** Where `cell` is drawn, with the radius of a marble there. */
  spot(cell: Cell): Projected {
    return moved(this.projection.project(middle(cell)), this.shift(cell));
  }

  /** The point a `share` of the way along a track, which leads through the discs on it wherever they are. */
  along(track: Track, share: number): Projected {
    const steps = track.wormhole ? 1 : stride(track.from, track.to).count;
    const step = Math.min(Math.floor(share * steps), steps - 1);
    const shiftAt = (index: number) => this.shift(cellAt(along(track, index / steps)));
    const shift = new Vector2().lerpVectors(
      shiftAt(step),
      shiftAt(step + 1),
      MathUtils.clamp(share * steps - step, 0, 1),
    );
    return moved(this.projection.project(along(track, share)), shift);
  }

  #spread(discs: (Spot & { cell: Cell })[], obstacles: Spot[] = []): Spot[] {
    const padded = discs.map(({ x, y, radius }) => ({ x, y, radius: radius + GAP }));
    const placed = spread(padded, this.projection.size, obstacles);
    for (const [index, disc] of discs.entries()) {
      this.#goals.set(disc.cell, new Vector2().subVectors(placed[index] ?? disc, disc));
    }
    return placed;
  }
}

function moved(spot: Projected, shift: Vector2): Projected {
  return { ...spot, x: spot.x + shift.x, y: spot.y + shift.y };
}
