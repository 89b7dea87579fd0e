/** The coach's reasons in the reader's language. They say "can" only of what is certain, and else "could". */
import type { Params } from "../../lib/i18n";
import type { Explained } from "../../table/board-ui";
import { capitalised, deed, named, type Role } from "../model/telling";
import type { Army, Capture, Cause, Reason } from "../model/types";
import { t } from "./locales";

/** `done` is for a reason whose move has really been played. */
export function explained(reason: Reason, armies: Army[], done = false): Explained {
  const { kind, move, moves: count, step, net, forced, cause } = reason;
  const nameOf = (it: Capture | null | undefined, role?: Role) =>
    it ? named({ kind: it.piece, seat: it.seat }, armies, role) : "";
  const params = {
    count,
    piece: nameOf(move),
    prey: nameOf(move.captured),
    victim: nameOf(move.captured, "object"),
    other: nameOf(cause?.other),
    king: nameOf({ piece: "K", seat: reason.seat }, "object"),
  };
  const when = done ? "done" : step === 1 ? "now" : "later";
  const told = (headline: string, ...detail: string[]) => ({
    headline: capitalised(headline),
    detail: detail.filter(Boolean).join(" "),
  });

  switch (kind) {
    case "loss":
    case "promotion":
      return told(t(`${kind}.${when}`, params), ...causeTexts(cause, params, done), costText(reason));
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

function causeTexts(cause: Cause | null, params: Params, done: boolean): string[] {
  const { tactic, weakness } = cause ?? {};
  return [tactic ? capitalised(t(tactic, params)) : "", weakness ? t(done ? `${weakness}.done` : weakness) : ""];
}

/** The balance is only worth a sentence where more happens than the one move that is told. */
function costText({ net, gain }: Reason): string {
  return net === gain ? "" : t("net.lost", { count: -net });
}
