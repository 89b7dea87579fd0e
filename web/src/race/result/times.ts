/** A driver's best time on a course, over the races whose results this device has shown. */
import { Stored } from "../../lib/stored.svelte";
import type { ProgressLine } from "../../table/board-ui";
import { bestDrive, courseKey } from "../drive/bests";
import type { RaceScene } from "../model/types";
import { t } from "./locales";

const MAX_KEPT = 1000;
const times = new Stored<[table: string, course: string, moves: number][]>("race.times", []);

/** Keeps the time of this race, and compares it with those of the `earlier` tables. */
export function bestTime({ tableId, options, state }: RaceScene, seat: number, earlier: string[]): ProgressLine[] {
  const course = courseKey(options);
  const car = state.cars[seat];
  const moves = car?.status === "finished" && !car.forfeited ? car.moves : Infinity;
  const others = times.value.filter(([table]) => table !== tableId);
  if (moves < Infinity) times.value = [...others.slice(1 - MAX_KEPT), [tableId, course, moves]];
  const comparable = others.filter(([table, other]) => other === course && earlier.includes(table));
  const before = Math.min(...comparable.map(([, , count]) => count));
  // The ghost's drive may be older than these times, or another person's.
  const ghost = (bestDrive(course)?.length ?? Infinity) - 1;
  if (ghost < Math.min(moves, before)) return [{ text: t("best.device", { count: ghost }) }];
  if (before === Infinity) return moves < Infinity ? [{ text: t("best.first", { count: moves }) }] : [];
  if (moves < before) return [{ text: t("best.new", { count: before - moves }), milestone: true }];
  return [{ text: t("best", { count: before }) }];
}
