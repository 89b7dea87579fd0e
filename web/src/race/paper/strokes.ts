/** The pen's strokes, as SVG path data in squares. */
import { type Box, type Line, leftOf, minus, type Point, plus, rounded, segments, times, unit } from "../model/vector";

/** All the paper: beyond the farthest that a track may lie from the origin. */
export const EVERYWHERE = "M-12000-12000H12000V12000H-12000z";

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

/** The lines of squared paper in `box`, every `step` squares. */
export function squares({ min, max }: Box, step = 1): string {
  let path = "";
  for (let x = Math.ceil(min[0] / step) * step; x <= max[0]; x += step) path += `M${x} ${min[1]}V${max[1]}`;
  for (let y = Math.ceil(min[1] / step) * step; y <= max[1]; y += step) path += `M${min[0]} ${y}H${max[0]}`;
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

/** A player's mark at each point. `flip` is the camera's, and keeps a triangle upright on any track. */
export function marks(glyph: string, points: readonly Point[], size: number, flip = -1): string {
  const strokes = MARK_SHAPES.get(glyph) ?? spokes(1 / 8);
  const placed = ([x, y]: Point, at: Point): Point => plus(at, [x * size, -flip * y * size]);
  return points.flatMap((at) => strokes.map((stroke) => polyline(stroke.map((tip) => placed(tip, at))))).join("");
}

/** The star of a comic's crash at each point. */
export function bursts(points: readonly Point[], size: number): string {
  const star = ring(14, [size, size * 0.45]);
  return polygons(points.map((at) => star.map((tip) => plus(at, tip))));
}
