import { lookUp } from "../../lib/i18n";
import { t } from "../locales";
import { PAPER, type Paper, ROWS } from "./paper";
import type { CellMap, DrawnTrack, Track } from "./types";
import { type Box, boxAround, type Line, minus, type Point, rounded } from "./vector";

export function isDrawn(track: Track): track is DrawnTrack {
  return "outline" in track;
}

export function paperOf(track: Track): Paper {
  return isDrawn(track) ? PAPER[track.paper ?? "square"] : ROWS;
}

export function isCircuit(track: Track): boolean {
  return isDrawn(track) && !track.finish;
}

/** On the sheet. */
export function boxOf(track: Track, margin = 0): Box {
  const corners: Point[] = isDrawn(track) ? track.outline : [[0, 0], lastCell(track)];
  return boxAround(corners.map(paperOf(track).place), isDrawn(track) ? margin : margin + 0.5);
}

function lastCell({ rows }: CellMap): Point {
  return [(rows[0]?.length ?? 0) - 1, rows.length - 1];
}

/** Width and height, in whole squares. */
export function sizeOf(track: Track): Point {
  const { min, max } = boxOf(track);
  return rounded(minus(max, min));
}

/** A vector as a pupil counts it off the track's paper. */
export function upright(track: Track, vector: Point): Point {
  return paperOf(track).upright(vector);
}

/** The tracks that come with the game have a name in each language. */
export function nameOf(track: Track): string {
  return lookUp(`race.track.${track.name}`, {}) ?? (track.name || t("track"));
}

/** A drawn track's borders, the outline first, and its lines. */
export interface Shapes {
  loops: Point[][];
  start: Line | null;
  finish: Line | null;
  gates: Line[];
  entrances: Line[];
  oil: Point[][];
}

/** The shapes with each corner moved, as between the grid and the sheet. */
export function mapped(
  { loops, start, finish, gates, entrances, oil }: Shapes,
  move: (corner: Point) => Point,
): Shapes {
  const moved = <Shape extends Point[]>(shape: Shape) => shape.map(move) as Shape;
  return {
    loops: loops.map(moved),
    start: start && moved(start),
    finish: finish && moved(finish),
    gates: gates.map(moved),
    entrances: entrances.map(moved),
    oil: oil.map(moved),
  };
}

/** On the sheet. */
export function shapesOf(track: DrawnTrack): Shapes {
  const { outline, holes = [], start, finish = null, gates = [], entrances = [], oil = [] } = track;
  return mapped({ loops: [outline, ...holes], start, finish, gates, entrances, oil }, paperOf(track).place);
}
