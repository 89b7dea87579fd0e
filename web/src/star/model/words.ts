/** Pieces, moves and events in the reader's language. */

import { formatList } from "../../lib/i18n";
import { t as common } from "../../lib/locales";
import { type Move, absenceText as plainAbsenceText } from "../../table/board-ui";
import { t } from "../locales";
import { colourOf } from "./armies";
import { label } from "./geometry";
import { capitalised, colouredName, isMate, kindName } from "./telling";
import type { Army, Capture, Cell, Effect, MoveEffect, Note, Piece, View } from "./types";
import { LAPSES_THAT_RESIGN, legalMoves, pieceOn } from "./types";

/** The material rule is announced this many rounds ahead. */
const WARNING_ROUNDS = 10;

interface Notice {
  text: string;
  urgent: boolean;
}

export function pieceName({ kind, seat }: Piece, armies: Army[]): string {
  return capitalised(colouredName(kind, colourOf(armies, seat)));
}

/** A cell's name and what stands on it. */
export function cellText(view: View, armies: Army[], cell: Cell): string {
  const piece = pieceOn(view, cell);
  return piece ? `${pieceName(piece, armies)}, ${label(cell)}` : label(cell);
}

/** A target as the end of a move, with what would be taken there. */
export function targetText(view: View, armies: Army[], cell: Cell): string {
  const victim = pieceOn(view, cell);
  return victim
    ? t("target.capture", {
        cell: label(cell),
        piece: colouredName(victim.kind, colourOf(armies, victim.seat), "object"),
      })
    : t("target.move", { cell: label(cell) });
}

/** Whose move it is, for the bar under the board. Without a name it is the reader's. */
export function turnText(name?: string): string {
  return name === undefined ? `${common("turn.yours")}. ${t("dock.pick")}` : `${common("turn.of", { name })}.`;
}

function wayText({ from, to, captured }: MoveEffect): string {
  return `${label(from)}${captured ? "×" : "–"}${label(to)}`;
}

/** A move for a list, such as `Queen takes pawn S1·100×S5·111 +`. Empty if the effects hold no move. */
export function moveText(effects: Effect[], previous: Effect[] = [], armies: Army[] = []): string {
  const move = effects.find((effect) => effect.type === "move");
  if (!move) return "";
  const mates = effects.some(isMate);
  const sign = mates ? "#" : givesCheck(effects, previous) && "+";
  const [kind, prey] = [t(`kind.${move.piece}`), move.captured && preyName(move.captured, armies)];
  return [prey ? t("list.takes", { kind, prey }) : kind, wayText(move), move.promoted && `= ${t("kind.Q")}`, sign]
    .filter(Boolean)
    .join(" ");
}

/** Between two armies it is plain whose piece was taken. */
function preyName({ piece, seat }: Capture, armies: Army[]): string {
  return armies.length > 2 ? colouredName(piece, colourOf(armies, seat), "object") : kindName(piece, "object");
}

/** The first release repeated a check in every entry until it was lifted, and its entries are still stored so. */
function givesCheck(effects: Effect[], previous: Effect[]): boolean {
  const wasInCheck = (seat: number) => previous.some((effect) => effect.type === "check" && effect.seat === seat);
  return effects.some((effect) => effect.type === "check" && (effect.again || !wasInCheck(effect.seat)));
}

/** A turn without a move, for a list. */
export function absenceText(move: Move<Effect>): string {
  return move.kind === "lapse" && hasResigned(move.effects, move.seat) ? t("action.lapses") : plainAbsenceText(move);
}

function hasResigned(effects: Effect[], seat: number): boolean {
  return effects.some((effect) => effect.type === "out" && effect.seat === seat && effect.reason === "resignation");
}

/** The last move as a sentence, for those who do not see it. */
export function lastMoveText({ last_move: move }: View, armies: Army[]): string {
  if (!move) return "";
  const params = {
    piece: pieceName({ kind: move.piece, seat: move.seat }, armies),
    from: label(move.from),
    to: label(move.to),
    victim: move.captured ? colouredName(move.captured.piece, colourOf(armies, move.captured.seat), "object") : "",
  };
  return [t(move.captured ? "said.capture" : "said.move", params), move.promoted && t("said.promoted")]
    .filter(Boolean)
    .join(" ");
}

/**
 * All that the rules have done or are about to do beside the move, and why. To the rules, a player whose game time is
 * spent has resigned; `timeSpent` says that this is what happened.
 */
export function notices(view: View, armies: Army[], timeSpent = false): Notice[] {
  const name = (seat: number) => armies[seat]?.name ?? "";
  const told = view.notes.flatMap((note) => noteText(note, view, name(note.seat), timeSpent) ?? []);
  const mated = view.notes.flatMap((note) => (note.type === "mate" ? [note.seat] : []));
  const result = told.map((text) => ({ text, urgent: false }));
  if (view.outcome) return result;

  const checked = (path: Cell[]) => pieceOn(view, path.at(-1) ?? "")?.seat ?? 0;
  for (const seat of new Set(view.checks.map(checked))) {
    const attackers = view.checks.filter((path) => checked(path) === seat).map(([from = ""]) => from);
    const attacker = attackers.map((cell) => cellText(view, armies, cell)).join("; ");
    const text = t("notice.check", { name: name(seat), attacker });
    if (!mated.includes(seat)) result.push({ text, urgent: true });
  }
  const about = (seats: number[]) => ({ mover: name(view.turn), name: formatList(seats.map(name)) });
  if (view.helped.length) {
    result.push({ text: t("notice.duty", { ...about(view.helped), count: legalMoves(view).length }), urgent: true });
  }
  if (view.helpless.length) result.push({ text: t("notice.helpless", about(view.helpless)), urgent: false });
  const count = Math.ceil(view.turns_until_material / (view.players - view.out.length));
  if (count <= WARNING_ROUNDS) {
    const countdown = view.countdown ?? (view.quiet === null ? "peace" : "material");
    result.push({ text: t(`notice.${countdown}`, { count }), urgent: false });
  }
  return result;
}

function noteText(note: Note, { notes, lapses }: View, name: string, timeSpent: boolean): string | null {
  if (note.type === "check") return null;
  if (note.type === "mate") return t(note.final ? "notice.mate" : "notice.waiting", { name });
  if (note.reason === "lapse") {
    if (hasResigned(notes, note.seat)) return null;
    const count = LAPSES_THAT_RESIGN - lapses.filter((seat) => seat === note.seat).length;
    const isOut = notes.some((other) => other.type === "out" && other.seat === note.seat);
    const text = t("notice.lapse", { name });
    return count > 0 && !isOut ? `${text} ${t("notice.lapses-left", { count })}` : text;
  }
  if (note.reason !== "resignation") return t(`notice.${note.reason === "mate" ? "out" : note.reason}`, { name });
  if (notes.some((other) => other.type === "skip" && other.reason === "lapse")) return t("notice.lapses", { name });
  return t(timeSpent ? "notice.time" : "notice.resignation", { name });
}
