/** What is to be seen on the board. The star and the layers both draw this, and so stay in step. */
import type { Colour } from "../../lib/ui/colours";
import type { Track } from "../model/geometry";
import type { Sign } from "../model/glyphs";
import type { Cell, Kind } from "../model/types";

type Meaning = "move" | "capture" | "their-move" | "their-capture" | "threat" | "guard" | "advice" | "promotion";
/** The name of a CSS variable. */
export type Paint = Colour | "text" | `star-${Meaning}`;

export interface Token {
  cell: Cell;
  kind: Kind;
  colour: Colour;
  opacity: number;
  /** A piece that is marked comes forward. While a piece shows its moves, the others step back. */
  emphasis?: "forward" | "back";
}

/**
 * A `dot` marks an empty cell, and a `ring` a piece. A `hollow` goes round a target on which the piece would be lost,
 * `dashes` round both ends of the last move, and a `burst` round a king in check.
 */
export interface Mark {
  cell: Cell;
  paint: Paint;
  shape: "dot" | "hollow" | "ring" | "dashes" | "burst";
  sign?: Sign;
}

export type Pen = "faint" | "thin" | "bold";

export interface Stroke extends Track {
  paint: Paint;
  pen: Pen;
  /** Only moves that have been made are dashed. */
  dashed?: boolean;
  arrow?: boolean;
}

export interface Picture {
  /** How many pieces are on the board, shown or not. */
  pieceCount: number;
  tokens: Token[];
  /** The picked piece as it would stand on the empty target that is aimed at. */
  ghost: Token | null;
  /** The cell that the last move left. It keeps its room, so that one sees where the move began. */
  vacated: Cell | null;
  marks: Mark[];
  strokes: Stroke[];
  frames: { cell: Cell; paint: Paint; pen?: Pen }[];
  /** The tips in which pawns promote. They are marked `strong`ly while a pawn is picked. */
  promotion: { tips: number[]; strong: boolean };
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

export function blankPicture(pieceCount = 0): Picture {
  const promotion = { tips: [], strong: false };
  return { pieceCount, tokens: [], ghost: null, vacated: null, marks: [], strokes: [], frames: [], promotion };
}

/** The paint of a piece's outline. White cannot be read on yellow. */
export function inkOn(colour: Colour): string {
  return colour === "yellow" ? "star-dark-ink" : "star-ink";
}

/** The cells that a picture says something about. A faint line is only background. */
export function cellsOf({ marks, strokes }: Picture): Cell[] {
  const ends = strokes.filter(({ pen }) => pen !== "faint").flatMap(({ from, to }) => [from, to]);
  return [...new Set([...marks.map(({ cell }) => cell), ...ends])];
}
