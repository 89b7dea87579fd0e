/** Points and vectors, in squares. */
export type Point = [number, number];
export type Line = [Point, Point];

export interface Box {
  min: Point;
  max: Point;
}

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const length = (a: Point): number => Math.hypot(a[0], a[1]);
export const distance = (a: Point, b: Point): number => length(minus(a, b));
export const same = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];
export const between = (a: Point, b: Point, share = 0.5): Point => plus(a, times(minus(b, a), share));
export const unit = (a: Point): Point => times(a, 1 / (length(a) || 1));
/** A quarter turn to the left, with y up. */
export const leftOf = (a: Point): Point => [-a[1], a[0]];

export function rounded(a: Point, digits = 0): Point {
  // Adding zero turns −0 into 0.
  return [Number(a[0].toFixed(digits)) + 0, Number(a[1].toFixed(digits)) + 0];
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const min: Point = [Infinity, Infinity];
  const max: Point = [-Infinity, -Infinity];
  for (const point of points) {
    for (const axis of [0, 1] as const) {
      min[axis] = Math.min(min[axis], point[axis] - margin);
      max[axis] = Math.max(max[axis], point[axis] + margin);
    }
  }
  return { min, max };
}

export function contains({ min, max }: Box, [x, y]: Point): boolean {
  return x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1];
}

/** The item with the lowest score; the first among equals. */
export function least<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = score(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

/** Each point with the next. */
export function segments(points: readonly Point[]): Line[] {
  return points.slice(1).map((point, index) => [points[index] as Point, point]);
}
