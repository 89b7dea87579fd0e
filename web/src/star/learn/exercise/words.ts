/** The answer to a move, in the reader's language. */
import { language } from "../../../lib/i18n";
import { explained } from "../../coach/words";
import { plainArmies } from "../../model/armies";
import { seatColours } from "../../model/seating";
import { capitalised, deed, tellMove } from "../../model/telling";
import type { Army, Cell, Reason, View } from "../../model/types";
import { t } from "./locales";
import type { Slip, Solving } from "./solving.svelte";

/** The army to move at the `start` is the reader's. */
export function armiesOf(start: View, named = plainArmies(seatColours(start.players, start.rules))): Army[] {
  return named.map((army, seat) => ({ ...army, mine: seat === start.turn }));
}

/** Why the last move was wrong, or that it was right and what was answered. Empty before the first. */
export function answerText(solving: Solving, armies: Army[], isLesson = false): string {
  const { slip, replies, frames, exercise } = solving;
  if (!slip) {
    const told = replies.map(({ effects }) => tellMove(effects, armies)).join(". ");
    return !frames.length || solving.wasShown ? "" : solving.isOpen ? t("go-on", { replies: told }) : t("right");
  }
  const { kind, reply } = slip.miss;
  const harm = harmOf(slip);
  if (harm) return Object.values(explained(harm, armies)).join(" ");
  const told = reply ? deed(reply, armies) : "";
  const key = kind !== "other" ? kind : isLesson ? "lesson" : exercise.goal === "mate" ? "mate" : kind;
  // German begins a whole sentence after a colon with a capital.
  return t(`miss.${key}`, { deed: language.value === "de" ? capitalised(told) : told });
}

/** The path of the reply that shows a move to be wrong, if it comes at once. */
export function dangerOf(slip: Slip | null): Cell[][] {
  const harm = slip && harmOf(slip);
  const reply = slip?.miss.reply ?? (harm?.moves === 1 ? harm.move : null);
  return reply ? [reply.path] : [];
}

/** What the coach says of a missed chance would give the solution away. */
function harmOf({ verdict }: Slip): Reason | null {
  return verdict?.reason && !verdict.reason.kind.startsWith("missed") ? verdict.reason : null;
}
