/** On how many days in a row this device's person has solved the puzzle of the day. Days are written 2027-01-31. */
import { Stored } from "../../lib/stored.svelte";

interface Days {
  solved: string;
  /** The last day whose solution was shown before it was found. */
  shown: string;
  /** The days in a row that end with `solved`. */
  count: number;
}

export const days = new Stored<Days>("star.puzzle-days", { solved: "", shown: "", count: 0 });

/** By this device's calendar. */
export function today(now = new Date()): string {
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** A streak stands until the end of the day after its last puzzle. */
export function streakOn(day: string): number {
  const { solved, shown, count } = days.value;
  return solved >= day || (solved === dayBefore(day) && shown !== day) ? count : 0;
}

export function finishDay(day: string, wasShown: boolean): void {
  const { solved, shown } = days.value;
  if (solved >= day || shown === day) return;
  days.value = wasShown ? { ...days.value, shown: day } : { solved: day, shown, count: streakOn(day) + 1 };
}

function dayBefore(day: string): string {
  return written(Date.parse(day) - 86_400_000);
}

function written(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
