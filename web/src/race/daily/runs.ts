/** This device's best run on each day's track. */
import { Stored } from "../../lib/stored.svelte";
import type { Medal } from "../../table/games";
import type { Point } from "../model/vector";

export interface Run {
  moves: number;
  par: number;
  medal: Medal | null;
  /** Where the car stood, for the ghost. Only the last day that was driven keeps them. */
  stops?: Point[];
}

export type Runs = Record<string, Run>;

export const runs = new Stored<Runs>("race.daily-runs", {});

/** Returns whether `run` is the day's best so far. */
export function keepRun(day: string, run: Run): boolean {
  if (run.moves >= (runs.value[day]?.moves ?? Infinity)) return false;
  const earlier = Object.entries(runs.value).map(([other, kept]) => [other, { ...kept, stops: undefined }]);
  runs.value = { ...Object.fromEntries(earlier), [day]: run };
  return true;
}
