/** Where cells lie: in the cube, whose coordinates run from 0 to 8, and in the star, whose tips are at (±1, ±1, ±1). */
import { type Cell, CORNERS } from "./types";

export type Point = [number, number, number];

/** The way from one cell to another: straight in the cube, or through its centre. */
export interface Track {
  from: Cell;
  to: Cell;
  wormhole: boolean;
}

export const TIPS = CORNERS.map((_, index) => index + 1);
const CENTRE: Point = [4, 4, 4];
/** The fold bends a slide only at whole and half steps, and a leap also at thirds. */
const SAMPLES_A_STEP = 6;

export const CELLS: Cell[] = Array.from({ length: 512 }, (_, index) =>
  cellAt([index >> 6, (index >> 3) & 7, index & 7]),
);

function each(value: (axis: 0 | 1 | 2) => number): Point {
  return [value(0), value(1), value(2)];
}

export function tipPoint(tip: number): Point {
  return each((axis) => (CORNERS[tip - 1]?.[axis] === 7 ? 1 : -1));
}

export function tipOf(cell: Cell): number {
  return Number(cell[1]);
}

/** Whether `cell` lies in the outermost `layers` of one of `tips`. */
export function isInLayers(cell: Cell, tips: number[], layers: number): boolean {
  return tips.includes(tipOf(cell)) && Number(cell[3]) + Number(cell[4]) + Number(cell[5]) < layers;
}

export function cellAt(point: Point): Cell {
  const tip = CORNERS.findIndex((corner) => point.every((value, axis) => (value < 4 ? 0 : 7) === corner[axis])) + 1;
  return `S${tip}.${point.map((value) => Math.floor(Math.min(value, 7.999 - value))).join("")}`;
}

export function coordinates(cell: Cell): Point {
  const tip = tipPoint(tipOf(cell));
  return each((axis) => (tip[axis] < 0 ? Number(cell[3 + axis]) : 7 - Number(cell[3 + axis])));
}

/** The cell one `step` on, or the same one at the board's edge. */
export function stepped(cell: Cell, step: Point): Cell {
  const from = coordinates(cell);
  return cellAt(each((axis) => Math.max(0, Math.min(7, from[axis] + step[axis]))));
}

/** A cell's name as people see it. */
export function label(cell: Cell): string {
  return cell.replace(".", "·");
}

export function middle(cell: Cell): Point {
  const corner = coordinates(cell);
  return each((axis) => corner[axis] + 0.5);
}

/** Change a point's coordinates by their size, largest first, and keep their axes and signs. */
function reshaped(point: Point, change: (a: number, b: number, c: number) => Point): Point {
  const order = ([0, 1, 2] as const).toSorted((one, other) => Math.abs(point[other]) - Math.abs(point[one]));
  const sizes = change(...(order.map((axis) => Math.abs(point[axis])) as Point));
  return each((axis) => (point[axis] < 0 ? -1 : 1) * (sizes[order.indexOf(axis)] ?? 0));
}

/** Where a point of the cube lies in the star. */
export function fold(point: Point): Point {
  const offset = each((axis) => point[axis] / 4 - 1);
  return reshaped(offset, (a, b, c) => [a - (b - c) / 2, (b + c) / 2, c]);
}

/** The cell that holds a point of the star, or null outside it. */
export function cellAround(point: Point): Cell | null {
  const offset = reshaped(point, (a, b, c) => [a + b - c, 2 * b - c, c]);
  if (offset.some((value) => Math.abs(value) >= 0.999)) return null;
  return cellAt(each((axis) => Math.floor(offset[axis] * 4 + 4)));
}

function difference(from: Cell, to: Cell): Point {
  const [start, end] = [coordinates(from), coordinates(to)];
  return each((axis) => end[axis] - start[axis]);
}

/** The smallest step that leads from one cell to the other when repeated, and how often. */
export function stride(from: Cell, to: Cell): { step: Point; count: number } {
  const whole = difference(from, to);
  const count = [7, 6, 5, 4, 3, 2].find((parts) => whole.every((value) => value % parts === 0)) ?? 1;
  return { step: each((axis) => whole[axis] / count), count };
}

/** The track of a path as the server gives it. Only the wormhole makes a path change its step. */
export function trackOf(path: Cell[]): Track {
  const steps = path.slice(1).map((cell, index) => difference(path[index] ?? cell, cell).join());
  return { from: path[0] ?? "", to: path.at(-1) ?? "", wormhole: new Set(steps).size > 1 };
}

/** The point of the cube that lies a `share` of the way along a track. */
export function along({ from, to, wormhole }: Track, share: number): Point {
  const between = (start: Point, end: Point, part: number) =>
    each((axis) => start[axis] + (end[axis] - start[axis]) * part);
  if (!wormhole) return between(middle(from), middle(to), share);
  return share < 0.5 ? between(middle(from), CENTRE, share * 2) : between(CENTRE, middle(to), share * 2 - 1);
}

/** Points of the cube along a track, close enough to show each bend once they are folded. */
export function samples(track: Track): Point[] {
  const count = track.wormhole ? 2 : SAMPLES_A_STEP * Math.max(...difference(track.from, track.to).map(Math.abs));
  return Array.from({ length: count + 1 }, (_, index) => along(track, index / count));
}

/** The twelve edges of a cell, in the cube. The fold leaves each of them straight. */
export function edges(cell: Cell): [Point, Point][] {
  const origin = coordinates(cell);
  const corner = (bits: number) => each((axis) => origin[axis] + ((bits >> axis) & 1));
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    [1, 2, 4].filter((bit) => !(bits & bit)).map((bit): [Point, Point] => [corner(bits), corner(bits | bit)]),
  );
}
