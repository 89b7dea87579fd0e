/** Cutting a track into sheets of paper. */
import { type Box, minus, type Point, plus } from "../model/vector";

export const SQUARE_MM = 5;
/** The squares that fit on both A4 and Letter, inside a printer's margins and above a line of text. */
const LANDSCAPE: Point = [51, 36];
const PORTRAIT: Point = [38, 49];

interface Layout {
  orientation: "landscape" | "portrait";
  /** Of one sheet, in squares. */
  size: Point;
  columns: number;
  rows: number;
  /** The corner with the lowest x and y. */
  origin: Point;
}

/** As few sheets as will hold `box`, with it in their middle. */
export function layOut(box: Box): Layout {
  const low = box.min.map(Math.floor) as Point;
  const [width, height] = minus(box.max.map(Math.ceil) as Point, low);
  const on = (orientation: Layout["orientation"], size: Point): Layout => {
    const [columns, rows] = [Math.ceil(width / size[0]), Math.ceil(height / size[1])];
    const origin = minus(low, [(columns * size[0] - width) >> 1, (rows * size[1] - height) >> 1]);
    return { orientation, size, columns, rows, origin };
  };
  const [wide, tall] = [on("landscape", LANDSCAPE), on("portrait", PORTRAIT)];
  return tall.columns * tall.rows < wide.columns * wide.rows ? tall : wide;
}

/** The sheets in reading order, with their row and column from 1. */
export function sheetsOf({ size, columns, rows, origin }: Layout) {
  return Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const min = plus(origin, [column * size[0], (rows - 1 - row) * size[1]]);
    return { row: row + 1, column: column + 1, box: { min, max: plus(min, size) } };
  });
}
