/** A picture's lines and frames as segments in the star. */
import type { Color, Vector3 } from "three";
import type { Picture } from "../board/picture";
import { edges, type Point, samples } from "../geometry";
import type { Cell } from "../types";
import type { Segment } from "./lines";

/** The lines' widths in pixels, in the order in which they are painted. */
export const PENS = { faint: 1, thin: 1.8, bold: 3.4 };
export type Pen = keyof typeof PENS;

export function sketch(
  { strokes, frames }: Picture,
  place: (point: Point, cell?: Cell) => Vector3,
  paint: (name: string) => Color,
): Record<Pen, Segment[]> {
  const drawn: Record<Pen, Segment[]> = { faint: [], thin: [], bold: [] };
  for (const stroke of strokes) {
    const points = samples(stroke).map((point) => place(point));
    for (const [index, end] of points.slice(1).entries()) {
      drawn[stroke.bold ? "bold" : "thin"].push({ ends: [points[index] ?? end, end], colour: paint(stroke.paint) });
    }
  }
  for (const { cell, paint: name, faint } of frames) {
    for (const [start, end] of edges(cell)) {
      drawn[faint ? "faint" : "thin"].push({ ends: [place(start, cell), place(end, cell)], colour: paint(name) });
    }
  }
  return drawn;
}
