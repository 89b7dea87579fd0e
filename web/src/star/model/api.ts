/** The server's stateless services for Sternschach. */
import { tool } from "../../lib/api/tools";
import type { Cell, Effect, Moment, Rule, View } from "./types";

export type Start = Moment | { position: string } | { players: number; rules: Rule[] };

export interface Replay {
  view: View;
  steps: { before: Moment; effects: Effect[] }[];
}

/** Scores and standings count in pawns. */
export interface Advice {
  /** The best first, each with its score for the player to move. */
  moves: { action: string; score: number; path: Cell[] }[];
  standings: (number | null)[];
}

export interface Threats {
  /** The paths of the attacks that would win material, and of the others. */
  serious: Cell[][];
  parried: Cell[][];
  risky: Record<Cell, Cell[]>;
}

export function momentOf({ position, waiting, lapses }: Moment): Moment {
  return { position, waiting, lapses };
}

/** A single action is answered at once; more wait for one of the server's workers. */
export function replay(start: Start, actions: string[] = []): Promise<Replay> {
  return tool("star", actions.length > 1 ? "replay" : "play", { ...start, actions });
}

export function adviceFor(moment: Moment): Promise<Advice> {
  return tool("star", "best", momentOf(moment));
}

export function threatsTo(seat: number, position: string, signal: AbortSignal): Promise<Threats> {
  return tool("star", "threats", { position, seat }, signal);
}
