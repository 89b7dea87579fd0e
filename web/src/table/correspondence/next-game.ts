import { isMyTurn, secondsToMove } from "../scene";
import type { Summary } from "../types";

/**
 * The games that wait for the player's move by correspondence or on a running clock. The one whose time is up soonest
 * comes first, and among equals the one that has waited longest.
 */
export function waitingGames(tables: Summary[]): Summary[] {
  return tables
    .filter((table) => isMyTurn(table) && (table.clock.kind === "correspondence" || table.clock.running))
    .toSorted((a, b) => secondsToMove(a) - secondsToMove(b) || a.updated_at - b.updated_at);
}
