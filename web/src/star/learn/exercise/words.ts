/** The answer to a move, in the reader's language. */
import type { Explained } from "../../../table/board-ui";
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
export function answerTo(solving: Solving, armies: Army[], isLesson = false): Explained {
  const { slip, replies, frames, exercise } = solving;
  if (!slip) {
    const told = replies.map(({ effects }) => `${tellMove(effects, armies)}.`).join(" ");
    if (!frames.length || solving.wasShown) return { headline: "", detail: "" };
    return { headline: t("right"), detail: solving.isOpen ? t("go-on", { replies: told }) : "" };
  }
  const harm = harmOf(slip);
  if (harm) return explained(harm, armies);
  const { kind, reply } = slip.miss;
  const key = kind !== "other" ? kind : isLesson ? "lesson" : exercise.goal === "mate" ? "mate" : kind;
  const detail = reply ? t(kind === "defence" ? "reply.defence" : "reply", { deed: deed(reply, armies) }) : "";
  return { headline: t(`miss.${key}`), detail: capitalised(detail) };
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
