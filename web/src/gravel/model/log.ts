/** Questions to a ride's log. */
import type { Entry } from "./types";

const undoneBy = ({ effects }: Entry) => effects.flatMap((effect) => (effect.type === "undo" ? effect.entries : []));

/** The entries that have not been undone. */
export function withoutUndone(entries: Entry[]): Entry[] {
  const undone = new Set(entries.flatMap(undoneBy));
  return entries.filter((entry) => !undone.has(entry.n));
}

/** What the undos at the end of the log took back. Pocket mode's GPS may have counted kilometres since. */
export function justUndone(entries: Entry[]): Entry[] {
  const last = entries.findLastIndex(
    ({ action }) => action.type !== "undo" && !(action.type === "odometer" && action.gps),
  );
  const undone = new Set(entries.slice(last + 1).flatMap(undoneBy));
  return entries.filter((entry) => undone.has(entry.n));
}

/** Until then the plan can be changed: riders may be named, and wildcards drawn, days before. */
export function hasBegun(entries: Entry[]): boolean {
  return entries
    .flatMap((entry) => entry.effects)
    .some((it) =>
      it.type === "throw" ? it.kind !== "draw" : ["options", "rode", "cutoff", "finish"].includes(it.type),
    );
}

/** The metres on a map that the GPS has counted since the last tap, which an undo would take back with it. */
export function countedSinceTap(entries: Entry[]): number {
  const standing = withoutUndone(entries).filter(({ action }) => action.type !== "undo");
  return standing
    .slice(standing.findLastIndex(({ action }) => !action.gps) + 1)
    .flatMap(({ action, effects }) => (action.type === "odometer" ? [] : effects))
    .reduce((sum, effect) => sum + (effect.type === "rode" ? effect.metres : 0), 0);
}
