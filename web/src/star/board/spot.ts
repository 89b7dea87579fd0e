import type { Cell } from "../types";
import type { Pointer } from "./selection.svelte";

/** Where a cell is on the screen and how large a piece on it is, in pixels. */
export interface Spot {
  x: number;
  y: number;
  radius: number;
}

/** A finger reaches a circle of 48 pixels, however small the pieces are drawn. */
const FINGER = 24;

export function pointerAt(x: number, y: number, precise: boolean, spot: (cell: Cell) => Spot, under: Cell[]): Pointer {
  const { radius } = spot(under[0] ?? "S1.333");
  return {
    distance(cell) {
      const middle = spot(cell);
      return Math.hypot(middle.x - x, middle.y - y);
    },
    reach: Math.max(radius, precise ? 0 : FINGER),
    under,
    precise,
  };
}
