/** A cell map as strokes. A cell is the square around its grid point. */
import type { Run } from "./types";
import type { Point } from "./vector";

/** The stretches of cells that `pattern` matches, row by row. */
export function runsOf(rows: readonly string[], pattern: RegExp): Run[] {
  return rows.flatMap((row, y) =>
    Array.from(row.matchAll(pattern), ({ index, 0: cells }): Run => [y, index, index + cells.length - 1]),
  );
}

export function filled(runs: readonly Run[]): string {
  return runs.map(([y, first, last]) => `M${first - 0.5} ${y - 0.5}H${last + 0.5}v1H${first - 0.5}z`).join("");
}

/** The lines between road and wall. */
export function walls(rows: readonly string[]): string {
  const width = rows[0]?.length ?? 0;
  const isRoad = (x: number, y: number) => (rows[y]?.[x] ?? "#") !== "#";
  let path = "";
  for (let y = 0; y <= rows.length; y++) {
    for (const [first, beyond] of stretches(width, (x) => isRoad(x, y) !== isRoad(x, y - 1))) {
      path += `M${first - 0.5} ${y - 0.5}H${beyond - 0.5}`;
    }
  }
  for (let x = 0; x <= width; x++) {
    for (const [first, beyond] of stretches(rows.length, (y) => isRoad(x, y) !== isRoad(x - 1, y))) {
      path += `M${x - 0.5} ${first - 0.5}V${beyond - 0.5}`;
    }
  }
  return path;
}

function* stretches(count: number, holds: (index: number) => boolean): Generator<[number, number]> {
  let first: number | null = null;
  for (let index = 0; index <= count; index++) {
    if (index < count && holds(index)) first ??= index;
    else if (first !== null) {
      yield [first, index];
      first = null;
    }
  }
}

/** The checkpoints of a map, each with its cells and with the middle one of them. */
export function checkpoints(rows: readonly string[]): { number: number; runs: Run[]; middle: Point }[] {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((number) => {
    const runs = runsOf(rows, new RegExp(`${number}+`, "g"));
    const middle = runs[runs.length >> 1];
    return middle ? [{ number, runs, middle: [(middle[1] + middle[2]) / 2, middle[0]] }] : [];
  });
}
