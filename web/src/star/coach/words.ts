/** The coach's reasons in the reader's language. They say "can" only of what is certain, and else "could". */
import type { Explained } from "../../table/board-ui";
import { capitalised, deed, named } from "../model/telling";
import type { Army, Cause, Reason } from "../model/types";
import { t } from "./locales";

/** `done` is for a reason whose move has really been played. */
export function explained(reason: Reason, armies: Army[], done = false): Explained {
  const { kind, move, moves: count, step, net, forced, cause } = reason;
  const params = {
    count,
    piece: named({ kind: move.piece, seat: move.seat }, armies),
    victim: move.captured ? named({ kind: move.captured.piece, seat: move.captured.seat }, armies, "object") : "",
    king: named({ kind: "K", seat: reason.seat }, armies, "object"),
  };
  const when = done ? "done" : step === 1 ? "now" : "later";
  const told = (headline: string, ...detail: string[]) => ({
    headline: capitalised(headline),
    detail: detail.filter(Boolean).join(" "),
  });

  switch (kind) {
    case "loss":
    case "promotion":
      return told(t(`${kind}.${when}`, params), ...causeTexts(cause, armies, done), costText(reason));
    case "mate":
      return told(t(`mate.${done ? "done" : !forced ? "later" : count > 1 ? "forced" : "now"}`, params));
    case "bare-king":
      if (move.captured?.seat === reason.seat) return told(t(`loss.${when}`, params), t("bare-king"));
      return told(t(done ? "defeat.done" : "defeat.later"), t("bare-king"));
    case "defeat":
      return told(t(done ? "defeat.done" : "defeat.later"), t("defeat.move", { deed: deed(move, armies) }));
    case "missed-mate":
      return told(t(forced ? "missed-mate.forced" : "missed-mate", params));
    case "missed-win":
      return told(t(kind));
    case "missed-gain":
      return told(t(kind), t("net.won", { count: net }));
  }
}

function causeTexts(cause: Cause | null, armies: Army[], done: boolean): string[] {
  if (!cause) return [];
  const { tactic, other, weakness } = cause;
  const params = { other: other ? named({ kind: other.piece, seat: other.seat }, armies) : "" };
  return [tactic ? capitalised(t(tactic, params)) : "", weakness ? t(done ? `${weakness}.done` : weakness) : ""];
}

/** The balance is only worth a sentence where more happens than the one move that is told. */
function costText({ net, gain }: Reason): string {
  return net === gain ? "" : t("net.lost", { count: -net });
}
