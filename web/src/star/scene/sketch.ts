/** A picture's lines and frames as segments in the star. */
import type { Color, Vector3 } from "three";
import type { Pen, Picture } from "../display/picture";
import { edges, type Point, samples } from "../model/geometry";
import type { Cell } from "../model/types";
import type { Segment } from "./lines";

export function sketch(
  { strokes, frames }: Picture,
  place: (point: Point, cell?: Cell) => Vector3,
  paint: (name: string) => Color,
): Record<Pen, Segment[]> {
  const drawn: Record<Pen, Segment[]> = { faint: [], thin: [], bold: [] };
  for (const stroke of strokes) {
    const points = samples(stroke).map((point) => place(point));
    for (const [index, end] of points.slice(1).entries()) {
      drawn[stroke.pen].push({ ends: [points[index] ?? end, end], colour: paint(stroke.paint) });
    }
  }
  for (const { cell, paint: name, pen = "thin" } of frames) {
    for (const [start, end] of edges(cell)) {
      drawn[pen].push({ ends: [place(start, cell), place(end, cell)], colour: paint(name) });
    }
  }
  return drawn;
}
