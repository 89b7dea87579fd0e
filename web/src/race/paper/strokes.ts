/** The pen's strokes, as SVG path data on the sheet. */
import type { Paper } from "../model/paper";
import { type Box, type Line, leftOf, minus, type Point, plus, rounded, segments, times, unit } from "../model/vector";

/** All the paper: beyond the farthest that a track may lie from the origin. */
export const EVERYWHERE = "M-18000-12000H18000V12000H-18000z";

export function polyline(points: readonly Point[]): string {
  return points.length ? `M${points.map((point) => rounded(point, 3).join(" ")).join("L")}` : "";
}

export function polygons(loops: readonly Point[][]): string {
  return loops.map((loop) => `${polyline(loop)}Z`).join("");
}

/** A dot at each point, given round line caps. */
export function dots(points: readonly Point[]): string {
  return points.map(([x, y]) => `M${x} ${y}h0`).join("");
}

export function arrowHead([from, to]: Line, size: number): string {
  const back = times(unit(minus(from, to)), size);
  const side = times(leftOf(back), 0.55);
  return polyline([plus(to, plus(back, side)), to, plus(to, minus(back, side))]);
}

export function arrow(line: Line, headSize = 0.35): string {
  return polyline(line) + arrowHead(line, headSize);
}

/** The lines of a paper over `box`, for drawing `step` times as large. */
export function ruling({ edges, rise: [slant, height] }: Paper, box: Box, step = 1): string {
  const [[left, bottom], [right, top]] = [times(box.min, 1 / step), times(box.max, 1 / step)];
  let path = "";
  if (edges) {
    const row = edges.repeat(Math.ceil(right - left) + 3);
    for (let y = Math.floor(bottom / height) - 1; y <= top / height + 1; y++) {
      path += `M${Math.floor(left - slant * y) + slant * y - 1} ${y * height}${row}`;
    }
  } else {
    for (let x = Math.ceil(left); x <= right; x++) path += `M${x} ${bottom}V${top}`;
    for (let y = Math.ceil(bottom); y <= top; y++) path += `M${left} ${y}H${right}`;
  }
  return path;
}

/** `corners` points around the origin, from the top, at each of the `radii` in turn. */
function ring(corners: number, radii: number[] = [1], turn = 0): Point[] {
  return Array.from({ length: corners + 1 }, (_, index) => {
    const angle = 2 * Math.PI * (index / corners + turn);
    return times([Math.sin(angle), Math.cos(angle)], radii[index % radii.length] as number);
  });
}

function spokes(turn: number): Point[][] {
  return segments(ring(4, [1.15], turn)).map(([tip]) => [[0, 0], tip]);
}

/** The strokes of each mark, by its glyph. */
const MARK_SHAPES = new Map<string, Point[][]>([
  ["x", spokes(1 / 8)],
  ["o", [ring(16, [0.95])]],
  ["□", [ring(4, [1.15], 1 / 8)]],
  ["△", [ring(3, [1.2])]],
  ["◇", [ring(4, [1.15])]],
  ["+", spokes(0)],
  ["☆", [ring(10, [1.3, 0.55])]],
  ["•", [ring(8, [0.5]), ring(4, [0.2])]],
]);

/** A player's mark at each point. */
export function marks(glyph: string, points: readonly Point[], size: number): string {
  const strokes = MARK_SHAPES.get(glyph) ?? spokes(1 / 8);
  const placed = (tip: Point, at: Point): Point => plus(at, times(tip, size));
  return points.flatMap((at) => strokes.map((stroke) => polyline(stroke.map((tip) => placed(tip, at))))).join("");
}

/** The star of a comic's crash at each point. */
export function bursts(points: readonly Point[], size: number): string {
  const star = ring(14, [size, size * 0.45]);
  return polygons(points.map((at) => star.map((tip) => plus(at, tip))));
}
