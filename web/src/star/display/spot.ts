import type { Cell } from "../model/types";
import type { Pointer } from "./selection.svelte";

/** Where a cell is on the screen and how large a piece on it is, in pixels. */
export interface Spot {
  x: number;
  y: number;
  radius: number;
}

/** Half the size of the tag that names a cell. */
const TAG = { x: 30, y: 11 };

/** The middle of a tag beside `spot`: on the side where it stays in the box and covers the fewest `others`. */
export function tagBeside({ x, y, radius }: Spot, others: Spot[], width: number): { x: number; y: number } {
  const [across, down] = [radius + TAG.x + 6, radius + TAG.y + 8];
  const cost = (tag: { x: number; y: number }) =>
    tag.x < TAG.x || tag.x > width - TAG.x || tag.y < TAG.y
      ? Number.POSITIVE_INFINITY
      : others.filter((other) => Math.abs(other.x - tag.x) < TAG.x + 6 && Math.abs(other.y - tag.y) < TAG.y + 6).length;
  return [
    { x, y: y - down },
    { x: x - across, y },
    { x: x + across, y },
    { x, y: y + down },
  ].reduce((best, tag) => (cost(tag) < cost(best) ? tag : best));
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
