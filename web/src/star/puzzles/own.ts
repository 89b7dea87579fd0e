/** The positions in which this device's player went wrong, kept to be tried again as puzzles. */
import { Stored } from "../../lib/stored.svelte";
import type { Army, Moment } from "../model/types";

export const MOST_OWN_PUZZLES = 100;

export interface OwnPuzzle {
  /** The position before the mistake. */
  moment: Moment;
  played: string;
  /** The better move, and then as much of its line as is known. */
  solution: string[];
  armies: Army[];
  tableId: string;
}

/** The newest first. */
export const ownPuzzles = new Stored<(OwnPuzzle & { solved?: boolean })[]>("star.own-puzzles", []);

/** Keep a mistake, unless its position is kept already. Past the limit the oldest solved one goes, or else the oldest. */
export function keepOwnPuzzle({ moment, played, solution, armies, tableId }: OwnPuzzle): void {
  const { position, waiting, lapses } = moment;
  const kept = ownPuzzles.value;
  if (!solution.length || kept.some((other) => other.moment.position === position)) return;
  const dropped = kept.length < MOST_OWN_PUZZLES ? null : (kept.findLast((other) => other.solved) ?? kept.at(-1));
  // Callers hand in whole views and players, of which only this much is worth the space.
  const named = armies.map(({ name, colour }) => ({ name, colour }));
  ownPuzzles.value = [
    { moment: { position, waiting, lapses }, played, solution, armies: named, tableId },
    ...kept.filter((other) => other !== dropped),
  ];
}

export function markOwnSolved(position: string): void {
  ownPuzzles.value = ownPuzzles.value.map((own) => (own.moment.position === position ? { ...own, solved: true } : own));
}
