/** Moves and mistakes in the game's own words, or else as its move list and the server have them. */
import type { BoardUi, Explained, Json, Move, Scene } from "../table/board-ui";
import type { LineMove } from "./types";

export interface Teller {
  move(move: Move, previous?: Move): string;
  /** `text` is what the server says of the cost. */
  mistake(reason: Json | null | undefined, text: string): Explained;
}

export function tellerFor(ui: BoardUi, { players, options }: Pick<Scene, "players" | "options">): Teller {
  return {
    move: (move, previous) => ui.coaching?.tell(move, players) || ui.describe(move, options, previous),
    mistake: (reason, text) => (reason && ui.coaching?.explain(reason, players)) || { headline: text, detail: "" },
  };
}

/** A line's moves as if they had been played, from the entry `seq` on. */
export function asMoves(line: readonly LineMove[], seq: number): Move[] {
  return line.map(({ seat, action, effects }, index) => ({ seq: seq + index, kind: "action", seat, action, effects }));
}
