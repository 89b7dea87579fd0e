/** The shapes in which the server speaks of Sternschach. */
import type { Colour } from "../../lib/ui/colours";

/** A cell's name as files write it, such as `S2.123`. */
export type Cell = string;

export const RULES = ["elimination", "help-duty", "late-promotion", "no-unicorns", "wormhole"] as const;
export type Rule = (typeof RULES)[number];

export const KINDS = ["K", "Q", "R", "B", "N", "U", "P", "D", "G", "A", "C", "Z", "H"] as const;
export type Kind = (typeof KINDS)[number];

/** What the pieces count as material, in pawns. The king does not count. */
export const VALUES: Partial<Record<Kind, number>> = {
  Q: 9,
  R: 5,
  B: 3,
  N: 3,
  U: 3,
  P: 1,
  D: 7,
  G: 6,
  A: 7,
  C: 8,
  Z: 12,
  H: 5,
};

export interface Piece {
  kind: Kind;
  seat: number;
}

export interface Options {
  rules?: Rule[];
  position?: string | null;
  hints?: boolean;
}

export interface MoveEffect {
  type: "move";
  seat: number;
  piece: Kind;
  from: Cell;
  to: Cell;
  path: Cell[];
  captured: { seat: number; piece: Kind } | null;
  promoted: boolean;
}

export type Note =
  | { type: "skip"; seat: number; reason: "no-move" | "lapse" }
  | { type: "out"; seat: number; reason: "mate" | "bare-king" | "resignation"; by: number | null }
  | { type: "check"; seat: number }
  | { type: "mate"; seat: number; by: number | null; final: boolean };

export type Effect = MoveEffect | Note;

/** All that the server needs in order to go on from a position. */
export interface Moment {
  position: string;
  waiting: [victim: number, maker: number | null][];
  lapses: number[];
}

export interface View extends Moment {
  players: number;
  rules: Rule[];
  tips: number[];
  /** A letter and a seat for each piece, such as `Q0`. */
  board: Record<Cell, string>;
  turn: number;
  quiet: number | null;
  out: number[];
  outcome: { reason: string; winners: number[]; mated: number | null } | null;
  last_move: MoveEffect | null;
  notes: Note[];
  material: number[];
  moves: Record<Cell, Cell[]>;
  wormhole: Record<Cell, Cell[]>;
  promotions: Record<Cell, Cell[]>;
  /** The path of each attack on a king. */
  checks: Cell[][];
  helped: number[];
  helpless: number[];
  turns_until_material: number;
}

/** Whoever leads a seat's pieces. */
export interface Army {
  name: string;
  colour: Colour;
}

export function pieceOn(view: Pick<View, "board">, cell: Cell): Piece | null {
  const code = view.board[cell];
  return code ? { kind: code[0] as Kind, seat: Number(code[1]) } : null;
}

export function piecesOf(view: Pick<View, "board">): (Piece & { cell: Cell })[] {
  return Object.entries(view.board).map(([cell, code]) => ({ cell, kind: code[0] as Kind, seat: Number(code[1]) }));
}

/** The moves that the view gives the player to move. */
export function legalMoves(view: View): string[] {
  const own = Object.entries(view.moves).filter(([from]) => !view.outcome && pieceOn(view, from)?.seat === view.turn);
  return own.flatMap(([from, targets]) => targets.map((to) => `${from}-${to}`));
}
