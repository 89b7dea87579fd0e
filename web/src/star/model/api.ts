/** The server's stateless services for Sternschach. */
import { tool } from "../../lib/backend/tools";
import type { Advice, Cell, Inspection, MateReport, Moment, Replay, Threats, View } from "./types";

export type Start = Moment | Pick<Moment, "position"> | Pick<View, "players" | "rules">;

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

export function inspect(position: string, cell: Cell, signal: AbortSignal): Promise<Inspection> {
  return tool("star", "inspect", { position, cell }, signal);
}

/** Why `seat` is mated in `position`, or after `move` from there. */
export function mateReport(seat: number, position: string, move?: string): Promise<MateReport> {
  return tool("star", "mate", { position, seat, move });
}
