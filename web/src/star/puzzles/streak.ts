/** On how many days in a row this device's person has solved the puzzle of the day. */
import { daysAfter } from "../../lib/days";
import { Stored } from "../../lib/stored.svelte";

interface Days {
  solved: string;
  /** The last day whose solution was shown before it was found. */
  shown: string;
  /** The days in a row that end with `solved`. */
  count: number;
}

export const days = new Stored<Days>("star.puzzle-days", { solved: "", shown: "", count: 0 });

/** A streak stands until the end of the day after its last puzzle. */
export function streakOn(day: string): number {
  const { solved, shown, count } = days.value;
  return solved >= day || (solved === daysAfter(day, -1) && shown !== day) ? count : 0;
}

/** Returns whether this was the first time on that day. */
export function finishDay(day: string, wasShown: boolean): boolean {
  const { solved, shown } = days.value;
  if (solved >= day || shown === day) return false;
  days.value = wasShown ? { ...days.value, shown: day } : { solved: day, shown, count: streakOn(day) + 1 };
  return true;
}
