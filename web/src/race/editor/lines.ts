/** Start, finish, gates and entrances. A line [A, B] is crossed with A on the driver's left. */

import type { PaperName } from "../model/paper";
import { distance, dot, type Line, least, minus, type Point, rounded, same } from "../model/vector";
import { type Draft, onGrid, paperUnder } from "./draft";
import { area, chord, closestOn, distanceTo, edges, encloses, nearestAxis, pathLength, snapped } from "./geometry";

type LineKind = "start" | "finish" | "gate";

const SAME_END = 0.05;

const reversed = ([a, b]: Line): Line => [b, a];

function isInside(draft: Draft, point: Point): boolean {
  return draft.loops.filter((loop) => encloses(loop, point)).length % 2 === 1;
}

/**
 * The line across the track that a gesture means: for a tap the shortest one there, for a drag the one in its
 * direction. It runs through grid points, so that cars can stand on it.
 */
export function across(draft: Draft, [from, to]: Line): Line | null {
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const paper = paperUnder(draft);
  const point = [middle, from, to].map((near) => snapped(paper, near)).find((near) => isInside(draft, near));
  if (!point) return null;
  const axes = distance(from, to) < 1 ? paper.axes.map(paper.place) : [nearestAxis(paper, minus(to, from))];
  // It has to reach the borders as they are saved.
  const loops = onGrid(draft).loops.map((loop) => loop.map(paper.place));
  const lines = axes.map((axis) => chord(loops, point, axis)).filter((line) => line !== null);
  return least(lines, (line) => distance(...line)) ?? null;
}

/** The stretch of border between the places nearest to a drag's ends. */
export function alongBorder(draft: Draft, [from, to]: Line): Line | null {
  const loop = least(draft.loops, (loop) => distanceTo(edges(loop), from));
  if (!loop) return null;
  const onBorder = (point: Point) => rounded(closestOn(nearestEdge(loop, point), point), 3);
  const line: Line = [onBorder(from), onBorder(to)];
  return same(...line) ? null : line;
}

function nearestEdge(loop: Point[], point: Point): Line {
  return least(edges(loop), (edge) => distanceTo([edge], point)) as Line;
}

/** Add a line, facing the way that the race goes. A first start line sends the cars anticlockwise. */
export function withLine(draft: Draft, kind: LineKind, line: Line): Draft {
  const { start, finish } = draft;
  const isThere = (other: Line) => line.every((end) => other.some((it) => distance(it, end) < SAME_END));
  // One gate would hide the other.
  if (kind === "gate" && draft.gates.some(isThere)) return draft;
  if (!draft.open) {
    const facing = beginsOnIsland(draft, line) === (!start || beginsOnIsland(draft, start)) ? line : reversed(line);
    return kind === "gate" ? { ...draft, gates: [...draft.gates, facing] } : { ...draft, start: facing, grid: null };
  }
  if (kind === "gate") return { ...draft, gates: [...draft.gates, start ? awayFrom(draft, start, line) : line] };
  if (kind === "start") return facingEachOther({ ...draft, grid: null }, line, finish);
  return facingEachOther(draft, start, line);
}

function facingEachOther(draft: Draft, start: Line | null, finish: Line | null): Draft {
  if (!start || !finish) return { ...draft, start, finish };
  return { ...draft, start: reversed(awayFrom(draft, finish, start)), finish: awayFrom(draft, start, finish) };
}

function beginsOnIsland({ loops: [outline = []] }: Draft, [a, b]: Line): boolean {
  return distanceTo(edges(outline), a) > distanceTo(edges(outline), b);
}

/** `line`, turned so that a car that comes from `behind` crosses it forwards. */
function awayFrom({ loops: [drawn = []] }: Draft, behind: Line, line: Line): Line {
  // An anticlockwise walk round the outline goes forwards along the right-hand border, so it meets B before A.
  const outline = area(drawn) > 0 ? drawn : drawn.toReversed();
  const round = pathLength([...outline, ...outline.slice(0, 1)]);
  const walked = (point: Point) => {
    const [corner] = nearestEdge(outline, point);
    return pathLength(outline.slice(0, outline.indexOf(corner) + 1)) + distance(corner, point);
  };
  const onwards = (point: Point) => (walked(point) - walked(behind[0]) + round) % round;
  return onwards(line[1]) < onwards(line[0]) ? line : reversed(line);
}

/** The same track, raced the other way. */
export function turnedRound(draft: Draft): Draft {
  const [start, finish] = draft.open ? [draft.finish, draft.start] : [draft.start, draft.finish];
  return {
    ...draft,
    start: start && reversed(start),
    finish: finish && reversed(finish),
    gates: draft.gates.map(reversed).toReversed(),
    grid: null,
  };
}

/** Turn the one line that is within `reach` of `point`, where the editor has guessed its direction wrong. */
export function withLineTurned(draft: Draft, point: Point, reach: number): Draft {
  const lines = [draft.start, draft.open ? draft.finish : null, ...draft.gates].filter((line) => line !== null);
  const nearest = least(lines, (line) => distanceTo([line], point));
  if (!nearest || distanceTo([nearest], point) > reach) return draft;
  const turn = (line: Line) => (line === nearest ? reversed(line) : line);
  const { start, finish, gates } = draft;
  const grid = nearest === start ? null : draft.grid;
  return { ...draft, start: start && turn(start), finish: finish && turn(finish), gates: gates.map(turn), grid };
}

/** The same drawing on another paper, with each line moved on to that paper's points. */
export function onPaper(drawn: Draft, paper: PaperName): Draft {
  const draft = { ...drawn, paper, grid: null };
  function moved(line: Line): Line {
    const onPoints = across(draft, line) ?? line;
    return dot(minus(...onPoints), minus(...line)) > 0 ? onPoints : reversed(onPoints);
  }
  const { start, finish, gates } = draft;
  return { ...draft, start: start && moved(start), finish: finish && moved(finish), gates: gates.map(moved) };
}
