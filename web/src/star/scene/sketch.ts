/** A picture's lines and frames as segments on the canvas. */
import { type Color, Vector2 } from "three";
import type { Pen, Picture, Stroke } from "../display/picture";
import { edges, type Point, samples } from "../model/geometry";
import type { Cell } from "../model/types";
import type { Layout } from "./layout";
import type { Segment } from "./lines";
import type { Projection } from "./projection";

/** In pixels. */
const DASH = { drawn: 4, period: 11 };
const BARB = { length: 10, angle: 0.5, gap: 5 };

type Ends = Segment["ends"];

export function sketch(
  { strokes, frames }: Picture,
  projection: Projection,
  layout: Layout,
  paint: (name: string) => Color,
): Record<Pen, Segment[]> {
  const drawn: Record<Pen, Segment[]> = { faint: [], thin: [], bold: [] };
  const add = (pen: Pen, name: string, all: Ends[]) =>
    drawn[pen].push(...all.map((ends) => ({ ends, colour: paint(name) })));
  for (const stroke of strokes) {
    const points = samples(stroke).map((_, index, all) => layout.along(stroke, index / (all.length - 1)));
    const line = points.filter(({ visible }) => visible).map(({ x, y }) => new Vector2(x, y));
    add(stroke.pen, stroke.paint, strokeSegments(stroke, line, layout.radius(stroke.to) + BARB.gap));
  }
  for (const { cell, paint: name, pen = "thin" } of frames) add(pen, name, frameSegments(cell, projection, layout));
  return drawn;
}

function frameSegments(cell: Cell, projection: Projection, layout: Layout): Ends[] {
  if (!layout.spot(cell).visible) return [];
  const corner = (point: Point) => new Vector2().copy(projection.project(point, cell)).add(layout.shift(cell));
  return edges(cell).map(([start, end]) => [corner(start), corner(end)]);
}

/** An arrow stops `short` pixels before its end, so that no marble hides its head. */
function strokeSegments({ dashed, arrow }: Stroke, line: Vector2[], short: number): Ends[] {
  const whole = line.slice(1).map((end, index): Ends => [line[index] ?? end, end]);
  const length = whole.reduce((sum, [start, end]) => sum + start.distanceTo(end), 0) - (arrow ? short : 0);
  const dashes = Array.from(
    { length: Math.max(Math.ceil(length / DASH.period), 0) },
    (_, index) => index * DASH.period,
  );
  const body = dashed
    ? dashes.flatMap((start) => stretch(whole, start, Math.min(start + DASH.drawn, length)))
    : stretch(whole, 0, length);
  const neck = stretch(whole, length - BARB.length, length);
  const [from, tip] = [neck[0]?.[0], neck.at(-1)?.[1]];
  if (!arrow || !from || !tip) return body;
  const barb = (angle: number) => from.clone().sub(tip).setLength(BARB.length).add(tip).rotateAround(tip, angle);
  return [...body, [tip, barb(BARB.angle)], [tip, barb(-BARB.angle)]];
}

/** The part of a line between two distances from its start. */
function stretch(line: Ends[], from: number, to: number): Ends[] {
  let passed = 0;
  return line.flatMap(([start, end]): Ends[] => {
    const length = start.distanceTo(end);
    const [first, last] = [Math.max(from - passed, 0), Math.min(to - passed, length)];
    passed += length;
    return first < last ? [[start.clone().lerp(end, first / length), start.clone().lerp(end, last / length)]] : [];
  });
}
