/** When the coach is on, and when it speaks. It keeps quiet about all that is small, far off or not shown by a line. */
import { Stored } from "../../lib/stored.svelte";
import type { Seat } from "../../table/types";
import type { Reason, Verdict, View } from "../model/types";

/** In pawns: a knight for a pawn. */
export const LEAST_LOSS = 2;
/** A threat that takes its army more moves than this is nothing that a learner could have seen. */
const FARTHEST = 2;

const againstEasy = new Stored("star.coach.easy", true);
const amongPeople = new Stored("star.coach.people", false);
const otherwise = new Stored("star.coach.others", false);

export function isAmongPeople(seats: readonly Pick<Seat, "kind">[]): boolean {
  return seats.filter((seat) => seat.kind !== "bot").length > 1;
}

/** Whether one person plays easy computers alone. */
export function isAgainstEasy(seats: readonly Pick<Seat, "kind" | "level">[]): boolean {
  const computers = seats.filter((seat) => seat.kind === "bot");
  return !isAmongPeople(seats) && computers.every((seat) => seat.level === "easy");
}

/** The device remembers one choice for easy computers, one for other computers, and one for games between people. */
export function coachSwitch(seats: readonly Seat[]): Stored<boolean> {
  if (isAmongPeople(seats)) return amongPeople;
  return isAgainstEasy(seats) ? againstEasy : otherwise;
}

/** Whether what a reason tells is worth a player's attention. */
export function isSerious({ kind, net, forced, moves }: Reason): boolean {
  if (kind === "missed-mate") return forced && moves === 1;
  if (kind === "missed-win" || kind === "missed-gain") return false;
  return (kind !== "loss" && kind !== "promotion") || net <= -LEAST_LOSS;
}

/** Whether the engine holds the move itself to blame. */
export function isAtFault({ loss, grade }: Verdict): boolean {
  return loss >= LEAST_LOSS || grade === "missed-win";
}

/** The verdict does not know when a short game ends, and so may tell of a move that will never come. */
export function deservesWarning(verdict: Verdict, before: View): verdict is Verdict & { reason: Reason } {
  const { reason } = verdict;
  if (!reason || (before.countdown && reason.step >= before.turns_until_material)) return false;
  return isAtFault(verdict) && isSerious(reason) && (reason.forced || reason.moves <= FARTHEST);
}

/** Names a threat, so that a player who has chosen to live with it is not warned of it again. */
export function threatOf({ kind, seat, move }: Reason): string {
  return `${seat} ${kind} ${move.from}${kind === "promotion" ? "" : move.to}`;
}
