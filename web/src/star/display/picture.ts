/** What is to be seen on the board. The star and the layers both draw this, and so stay in step. */
import type { Colour } from "../../lib/ui/colours";
import { colourOf } from "../model/armies";
import { stride, type Track, tipOf, trackOf } from "../model/geometry";
import type { Army, Cell, Kind, MoveEffect, Threats, View } from "../model/types";
import { pieceOn, piecesOf } from "../model/types";
import type { Presence, Viewpoint } from "./viewpoint.svelte";

/** The name of a CSS variable. */
export type Paint =
  Colour | "text" | `star-${"move" | "capture" | "their-move" | "their-capture" | "threat" | "advice"}`;

export interface Token {
  cell: Cell;
  kind: Kind;
  colour: Colour;
  opacity: number;
  /** A piece that is marked comes forward. While a piece shows its moves, the others step back. */
  emphasis?: "forward" | "back";
}

/** A `dot` marks an empty target, a `hollow` one that is under attack, and a `ring` a piece. */
export interface Mark {
  cell: Cell;
  paint: Paint;
  shape: "dot" | "hollow" | "ring";
}

export type Pen = "faint" | "thin" | "bold";

export interface Stroke extends Track {
  paint: Paint;
  pen: Pen;
}

export interface Picture {
  /** How many pieces are on the board, shown or not. */
  pieceCount: number;
  tokens: Token[];
  marks: Mark[];
  strokes: Stroke[];
  frames: { cell: Cell; paint: Paint; pen?: Pen }[];
}

/** A cell that a player shows to everyone. */
export interface Pointed {
  cell: Cell;
  colour: Colour;
}

/** A move under way. The piece is the one that the picture has on `track.to`. */
export interface Flight {
  track: Track;
  progress: number;
  victim: Token | null;
}

interface PictureInput {
  view: View;
  armies: Army[];
  /** The piece whose moves are shown, and whether they can be made. */
  piece: Cell | null;
  movable: boolean;
  cursor: Cell | null;
  viewpoint: Viewpoint;
  threats: Threats | null;
  /** The paths of moves to point out, the best first. */
  advice: Cell[][];
  /** The paths of moves to warn of. */
  danger: Cell[][];
  earlier: MoveEffect[];
  pointed: Pointed | null;
}

const OPACITY: Record<Presence, number> = { shown: 1, faded: 0.25, hidden: 0 };
const OUTSIDE_REGION = 0.13;

/** The paint of a piece's outline. White cannot be read on yellow. */
export function inkOn(colour: Colour): string {
  return colour === "yellow" ? "star-dark-ink" : "star-ink";
}

export function compose(input: PictureInput): Picture {
  const pieceCount = Object.keys(input.view.board).length;
  const picture: Picture = { pieceCount, tokens: [], marks: [], strokes: [], frames: [] };
  addLatestMoves(picture, input);
  addDangers(picture, input);
  addAdvice(picture, input);
  if (input.piece) addMoves(picture, input, input.piece);
  if (input.cursor && input.cursor !== input.piece) picture.frames.push({ cell: input.cursor, paint: "text" });
  if (input.pointed) picture.frames.push({ cell: input.pointed.cell, paint: input.pointed.colour });
  addTokens(picture, input);
  return picture;
}

function addLatestMoves({ marks, strokes, frames }: Picture, { view, armies, piece, earlier }: PictureInput): void {
  const last = view.last_move;
  if (!last) return;
  for (const move of piece ? [last] : [...earlier, last]) {
    const paint = colourOf(armies, move.seat);
    strokes.push({ ...trackOf(move.path), paint, pen: move === last && !piece ? "bold" : "thin" });
    if (move === last) frames.push({ cell: move.from, paint, pen: "faint" }, { cell: move.to, paint, pen: "faint" });
    // Among a piece's moves a ring would read as a capture.
    if (!piece && pieceOn(view, move.to)?.seat === move.seat) marks.push({ cell: move.to, paint, shape: "ring" });
  }
}

function addDangers({ marks, strokes, frames }: Picture, { view, threats, danger }: PictureInput): void {
  for (const track of danger.map(trackOf)) {
    strokes.push({ ...track, paint: "star-threat", pen: "bold" });
    marks.push({ cell: track.from, paint: "star-threat", shape: "ring" });
  }
  for (const path of threats?.parried ?? []) strokes.push({ ...trackOf(path), paint: "star-threat", pen: "faint" });
  for (const track of (threats?.serious ?? []).map(trackOf)) {
    strokes.push({ ...track, paint: "star-threat", pen: "thin" });
    marks.push({ cell: track.to, paint: "star-threat", shape: "ring" });
  }
  for (const track of view.checks.map(trackOf)) {
    strokes.push({ ...track, paint: "star-capture", pen: "bold" });
    marks.push({ cell: track.to, paint: "star-capture", shape: "ring" });
    frames.push({ cell: track.to, paint: "star-capture" });
  }
}

/** While a piece shows its moves, only advice that is about it stays. */
function addAdvice({ marks, strokes, frames }: Picture, { advice, piece }: PictureInput): void {
  for (const [rank, track] of advice.map(trackOf).entries()) {
    if (piece && piece !== track.from) continue;
    strokes.push({ ...track, paint: "star-advice", pen: rank === 0 ? "bold" : "thin" });
    if (rank > 0) continue;
    marks.push({ cell: track.from, paint: "star-advice", shape: "ring" });
    frames.push({ cell: track.to, paint: "star-advice" });
  }
}

function addMoves({ marks, strokes }: Picture, { view, movable, cursor, threats }: PictureInput, from: Cell): void {
  const paintOf = (to: Cell): Paint => `star-${movable ? "" : "their-"}${to in view.board ? "capture" : "move"}`;
  const trackTo = (to: Cell): Track => ({ from, to, wormhole: view.wormhole[from]?.includes(to) ?? false });
  const targets = view.moves[from] ?? [];
  marks.push({ cell: from, paint: "text", shape: "ring" });
  for (const cell of targets) {
    const risky = threats?.risky[from]?.includes(cell);
    marks.push({ cell, paint: paintOf(cell), shape: cell in view.board ? "ring" : "dot" });
    if (risky) marks.push({ cell, paint: "star-threat", shape: "hollow" });
  }
  for (const track of longest(targets.map(trackTo))) strokes.push({ ...track, paint: paintOf(track.to), pen: "thin" });
  if (cursor && targets.includes(cursor)) strokes.push({ ...trackTo(cursor), paint: paintOf(cursor), pen: "bold" });
}

/** Of the tracks that lie on one line, the one that goes furthest. */
function longest(tracks: Track[]): Track[] {
  const lines = tracks
    .map((track) => {
      const { step, count } = stride(track.from, track.to);
      return track.wormhole
        ? { track, line: `to ${tipOf(track.to)}`, length: -Number(track.to.at(-1)) }
        : { track, line: step.join(), length: count };
    })
    .sort((one, other) => one.length - other.length);
  return [...new Map(lines.map(({ line, track }) => [line, track])).values()];
}

function addTokens(
  { tokens, marks }: Picture,
  { view, armies, piece, movable, cursor, viewpoint }: PictureInput,
): void {
  // A piece that the picture says something about is shown even if its army is hidden.
  const involved = new Set([...marks.map((mark) => mark.cell), ...view.checks.map((path) => path[0])]);
  for (const { cell, kind, seat } of piecesOf(view)) {
    const place = viewpoint.inRegion(cell) ? 1 : OUTSIDE_REGION;
    const opacity = involved.has(cell) ? 1 : Math.min(OPACITY[viewpoint.presence[seat] ?? "shown"], place);
    const emphasis = involved.has(cell) ? "forward" : piece ? "back" : undefined;
    if (opacity > 0) tokens.push({ cell, kind, colour: colourOf(armies, seat), opacity, emphasis });
  }
  const mover = piece && movable && pieceOn(view, piece);
  if (mover && cursor && !(cursor in view.board) && view.moves[piece]?.includes(cursor)) {
    const kind = view.promotions[piece]?.includes(cursor) ? "Q" : mover.kind;
    tokens.push({ cell: cursor, kind, colour: colourOf(armies, mover.seat), opacity: 1, emphasis: "forward" });
    marks.splice(0, marks.length, ...marks.filter((mark) => mark.cell !== cursor || mark.shape !== "dot"));
  }
}
