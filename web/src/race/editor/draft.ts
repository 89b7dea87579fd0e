/** A track in the making, on the sheet. Every change gives a new draft, which is all that undo needs. */
import { PAPER, type Paper, type PaperName } from "../model/paper";
import { mapped, type Shapes, shapesOf } from "../model/track";
import type { DrawnTrack } from "../model/types";
import { distance, type Line, least, type Point, same } from "../model/vector";
import { area, distanceTo, edges, encloses, overshot, returned } from "./geometry";

export interface Draft extends Shapes {
  name: string;
  /** Squares, if it is not given. */
  paper?: PaperName;
  /** From a start to a separate finish, rather than in laps. */
  open: boolean;
  /** Borders whose ends have not met yet. */
  pieces: Point[][];
  /** An imported track's own start points. They last until its start line is changed. */
  grid: Point[] | null;
}

export const BLANK: Draft = {
  name: "",
  open: false,
  loops: [],
  pieces: [],
  start: null,
  finish: null,
  gates: [],
  entrances: [],
  oil: [],
  grid: null,
};

export const paperUnder = (draft: Draft): Paper => PAPER[draft.paper ?? "square"];

export function draftOf(track: DrawnTrack): Draft {
  const { name = "", paper, finish, grid = null } = track;
  return { name, paper, open: !!finish, pieces: [], ...shapesOf(track), grid };
}

/** The shapes in the grid's coordinates, as exactly as a track's file has them. */
export function onGrid(draft: Draft): Shapes {
  return mapped(draft, (corner) => paperUnder(draft).coordinates(corner, 3));
}

/** What has to be drawn next, or null once the draft is a track. */
export function missing(draft: Draft): "outline" | "sides" | "closing" | "island" | "start" | "finish" | null {
  if (draft.pieces.length) return "closing";
  if (!draft.loops.length) return draft.open ? "sides" : "outline";
  if (!draft.open && draft.loops.length < 2) return "island";
  if (!draft.start) return "start";
  return draft.open && !draft.finish ? "finish" : null;
}

export function trackOf(draft: Draft): DrawnTrack | null {
  const { loops, start, finish, oil, gates, entrances } = onGrid(draft);
  const [[outline, ...holes], { paper = "square", grid }] = [loops, draft];
  if (!outline || !start || missing(draft)) return null;
  const optional = Object.entries({ holes, finish: draft.open ? finish : null, grid, oil, gates, entrances });
  return {
    format: "zugwerk-track/2",
    name: draft.name,
    paper,
    outline,
    start,
    ...Object.fromEntries(optional.filter(([, value]) => value?.length)),
  };
}

const first = (piece: Point[]) => piece[0] as Point;
const last = (piece: Point[]) => piece.at(-1) as Point;

/** Add a stroke of border. It continues any piece that ends within `reach` of it, and closes if its ends meet. */
export function withStroke(draft: Draft, stroke: Point[], reach: number): Draft {
  let piece = stroke;
  const others: Point[][] = [];
  for (const other of draft.pieces) {
    const [head, tail] = nearestEnds(other, piece);
    if (distance(last(head), first(tail)) <= reach) piece = [...head, ...tail.slice(1)];
    else others.push(other);
  }
  const loop = overshot(piece) ?? returned(piece, reach);
  return loop ? withLoop({ ...draft, pieces: others }, loop) : { ...draft, pieces: [...others, piece] };
}

/** Both pieces, turned so that the first one's end and the second one's beginning are closest. */
function nearestEnds(one: Point[], other: Point[]): [Point[], Point[]] {
  const pairs = [one, one.toReversed()].flatMap((head) =>
    [other, other.toReversed()].map((tail): [Point[], Point[]] => [head, tail]),
  );
  return least(pairs, ([head, tail]) => distance(last(head), first(tail))) as [Point[], Point[]];
}

function withLoop(draft: Draft, corners: Point[]): Draft {
  const loop = edges(corners).flatMap(([corner, next]) => (same(corner, next) ? [] : [corner]));
  if (Math.abs(area(loop)) < 0.25) return draft;
  return { ...draft, loops: [...draft.loops, loop].toSorted((a, b) => Math.abs(area(b)) - Math.abs(area(a))) };
}

/** Close what is open. The two sides of an open track become one outline; any other piece closes on itself. */
export function closed(draft: Draft, bridge: (from: Point, to: Point) => Point[]): Draft {
  const [one, other] = draft.pieces;
  let pieces = draft.pieces;
  if (draft.open && !draft.loops.length && one && other && pieces.length === 2) {
    const [head, tail] = nearestEnds(one, other);
    pieces = [[...head, ...bridge(last(head), first(tail)), ...tail]];
  }
  const loops = pieces.map((piece) => [...piece, ...bridge(last(piece), first(piece))]);
  return loops.reduce(withLoop, { ...draft, pieces: [] });
}

/** Rub out what is nearest to `point`, if anything is within `reach`. */
export function erased(draft: Draft, point: Point, reach: number): Draft {
  const without = <Key extends "gates" | "entrances" | "oil" | "pieces" | "loops">(key: Key, item: unknown) => ({
    ...draft,
    [key]: draft[key].filter((other) => other !== item),
  });
  // Lines and entrances end on a border or lie along it, so they come first among near equals.
  const bias = reach / 3;
  const gap = (lines: Line[]) => distanceTo(lines, point);
  const candidates: [number, Draft][] = [
    [draft.start ? gap([draft.start]) - bias : Infinity, { ...draft, start: null, grid: null }],
    [draft.open && draft.finish ? gap([draft.finish]) - bias : Infinity, { ...draft, finish: null }],
    ...draft.gates.map((line): [number, Draft] => [gap([line]) - bias, without("gates", line)]),
    ...draft.entrances.map((line): [number, Draft] => [gap([line]) - bias, without("entrances", line)]),
    ...draft.oil.map((slick): [number, Draft] => [
      Math.min(gap(edges(slick)), encloses(slick, point) ? reach : Infinity),
      without("oil", slick),
    ]),
    ...draft.pieces.map((piece): [number, Draft] => [gap(edges(piece).slice(0, -1)), without("pieces", piece)]),
    ...draft.loops.map((loop): [number, Draft] => [gap(edges(loop)), without("loops", loop)]),
  ];
  const nearest = least(candidates, ([away]) => away);
  return nearest && nearest[0] <= reach ? nearest[1] : draft;
}
