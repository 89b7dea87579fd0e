/** The geometry of the editor. It only tidies what the hand drew: the server judges the track. */
import type { Paper } from "../model/paper";
import {
  between,
  cross,
  distance,
  dot,
  type Line,
  least,
  length,
  minus,
  type Point,
  plus,
  rounded,
  segments,
  times,
  unit,
} from "../model/vector";

/** Places on hexagonal paper are not exact, so lines that should meet may miss each other by this. */
const SLACK = 1e-9;

export function edges(loop: readonly Point[]): Line[] {
  return segments([...loop, ...loop.slice(0, 1)]);
}

/** Positive if the loop runs anticlockwise. */
export function area(loop: readonly Point[]): number {
  return edges(loop).reduce((sum, [a, b]) => sum + cross(a, b), 0) / 2;
}

export function pathLength(points: readonly Point[]): number {
  return segments(points).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

export function encloses(loop: readonly Point[], [x, y]: Point): boolean {
  const crossed = edges(loop).filter(
    ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]),
  );
  return crossed.length % 2 === 1;
}

export function closestOn([a, b]: Line, point: Point): Point {
  const along = minus(b, a);
  return between(a, b, Math.min(Math.max(dot(minus(point, a), along) / (dot(along, along) || 1), 0), 1));
}

export function distanceTo(lines: readonly Line[], point: Point): number {
  return lines.reduce((nearest, line) => Math.min(nearest, distance(closestOn(line, point), point)), Infinity);
}

/** How many times `direction` it is from `origin` to the segment, or null if that line misses it. */
function reach(origin: Point, direction: Point, [a, b]: Line): number | null {
  const along = minus(b, a);
  const slant = cross(direction, along);
  if (Math.abs(slant) < SLACK) return null;
  const share = cross(minus(a, origin), direction) / slant;
  return share >= -SLACK && share <= 1 + SLACK ? cross(minus(a, origin), along) / slant : null;
}

function crossing([a, b]: Line, other: Line): Point | null {
  const share = reach(a, minus(b, a), other);
  return share !== null && share >= 0 && share <= 1 ? between(a, b, share) : null;
}

/** The line through `point` along `axis`, from border to border. Its ends round outwards, so that they do reach. */
export function chord(loops: readonly Point[][], point: Point, axis: Point): Line | null {
  const hits = loops.flatMap(edges).flatMap((edge) => reach(point, axis, edge) ?? []);
  const behind = least(hits, (hit) => (hit < 0 ? -hit : Infinity));
  const ahead = least(hits, (hit) => (hit > 0 ? hit : Infinity));
  if (behind === undefined || ahead === undefined) return null;
  const end = (steps: number) => plus(point, times(axis, steps / 100));
  return [end(Math.floor(behind * 100)), end(Math.ceil(ahead * 100))];
}

/** Of a paper's axes, the one nearest to `direction`, on the sheet. */
export function nearestAxis(paper: Paper, direction: Point): Point {
  return least(paper.axes.map(paper.place), (axis) => -Math.abs(dot(unit(axis), direction))) as Point;
}

/** The place of the nearest grid point. */
export function snapped(paper: Paper, place: Point): Point {
  return paper.place(paper.pointAt(place));
}

/** The grid point nearest to `towards` that a line from `from` along an axis reaches. */
export function ruled(paper: Paper, from: Point, towards: Point): Point {
  const wanted = minus(towards, from);
  const axis = nearestAxis(paper, wanted);
  return snapped(paper, plus(from, times(axis, Math.round(dot(wanted, axis) / dot(axis, axis)))));
}

/** The corner that lets lines along the axes lead from one grid point to another, if one line will not do. */
export function elbow(paper: Paper, from: Point, to: Point): Point[] {
  const way = minus(paper.pointAt(to), paper.pointAt(from));
  if (paper.axes.some((axis) => cross(axis, way) === 0)) return [];
  // The slanting axes are listed last, and are the ones to set off along.
  const legs = paper.axes.flatMap((first, index) =>
    paper.axes.slice(0, index).map((second) => times(first, cross(way, second) / cross(first, second))),
  );
  const corners = legs.filter((leg) => leg.every(Number.isInteger)).map((leg) => plus(from, paper.place(leg)));
  return [snapped(paper, least(corners, (corner) => pathLength([from, corner, to])) as Point)];
}

/** Drop each point that is within `tolerance` of the line without it (Ramer, Douglas and Peucker). */
function simplified(points: readonly Point[], tolerance: number): Point[] {
  if (points.length < 3) return [...points];
  const ends = [points[0], points.at(-1)] as Line;
  const farthest = least(points, (point) => -distanceTo([ends], point)) as Point;
  if (distanceTo([ends], farthest) <= tolerance) return ends;
  const index = points.indexOf(farthest);
  const head = simplified(points.slice(0, index + 1), tolerance);
  return [...head.slice(0, -1), ...simplified(points.slice(index), tolerance)];
}

/** A freehand stroke without the hand's tremor, in as few corners as keep its shape. */
export function steadied(stroke: readonly Point[]): Point[] {
  const spaced: Point[] = [];
  for (const point of stroke) {
    if (!spaced.length || length(minus(point, spaced.at(-1) as Point)) >= 0.3) spaced.push(point);
  }
  const smooth = spaced.map((point, index) => {
    const [before, after] = [spaced[index - 1], spaced[index + 1]];
    return before && after ? between(point, between(before, after), 0.4) : point;
  });
  return simplified(smooth, 0.04).map((point) => rounded(point, 2));
}

/** The loop that a stroke makes where its tail crosses its head, as a hand does that overshoots. */
export function overshot(stroke: readonly Point[]): Point[] | null {
  const parts = segments(stroke);
  const enough = pathLength(stroke) / 2;
  for (let tail = parts.length - 1; tail > 1; tail--) {
    for (let head = 0; head < tail - 1; head++) {
      const meeting = crossing(parts[head] as Line, parts[tail] as Line);
      const loop = meeting && [rounded(meeting, 2), ...stroke.slice(head + 1, tail + 1)];
      if (loop && pathLength(loop) > enough) return loop;
    }
  }
  return null;
}

/** The loop that a stroke makes if its last third comes back within `reach` of its beginning. The rest is cut off. */
export function returned(stroke: readonly Point[], reach: number): Point[] | null {
  const [beginning, whole] = [stroke[0] as Point, pathLength(stroke)];
  let drawn = 0;
  const tail = segments(stroke).flatMap((part, index) => {
    drawn += distance(...part);
    return index > 1 && drawn > (2 * whole) / 3 ? [{ index, gap: distanceTo([part], beginning) }] : [];
  });
  const nearest = least(tail, ({ gap }) => gap);
  return nearest && nearest.gap <= reach && whole > 4 * reach ? stroke.slice(0, nearest.index + 1) : null;
}
