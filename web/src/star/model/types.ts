/** What Python sends, and what the client adds to it. */
import type { Player } from "../../table/board-ui";
import { type Kind, VALUES, type View } from "./generated";

export * from "./generated";

/** A cell's name as files write it, such as `S2.123`. */
export type Cell = string;

export const KINDS = Object.keys(VALUES) as Kind[];

export interface Piece {
  kind: Kind;
  seat: number;
}

/** Whoever leads a seat's pieces. If one army alone is `mine`, the board speaks of "your queen". */
export type Army = Pick<Player, "name" | "colour"> & { mine?: boolean };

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
