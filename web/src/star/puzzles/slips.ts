/** The wrong moves and hints at the puzzle of the day. They are stored, so that a reload does not wipe the slate. */
import { Stored } from "../../lib/stored.svelte";

export const slips = new Stored("star.puzzle-slips", { day: "", count: 0 });

export const slipsOn = (day: string): number => (slips.value.day === day ? slips.value.count : 0);

export function noteSlip(day: string): void {
  slips.value = { day, count: slipsOn(day) + 1 };
}
