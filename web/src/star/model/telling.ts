/** Pieces and moves as a person would tell them: pieces first, and "your" where one army is the reader's. */
import { formatList, language, translator } from "../../lib/i18n";
import { t as common } from "../../lib/locales";
import type { Colour } from "../../lib/ui/colours";
import { t as star } from "../locales";
import { colourOf } from "./armies";
import { label } from "./geometry";
import type { Army, Effect, Kind, MoveEffect, Piece } from "./types";

const t = translator(
  {
    moves: "{piece} moves",
    "moves.to": "{piece} moves to {cell}",
    takes: "{piece} takes {victim}",
    promotes: "{piece} becomes a queen",
    "takes.promotes": "{piece} takes {victim} and becomes a queen",
    check: "{told}: check",
    mate: "{told}: mate",
  },
  {
    moves: "{piece} zieht",
    "moves.to": "{piece} zieht nach {cell}",
    takes: "{piece} schlägt {victim}",
    promotes: "{piece} wird zur Dame",
    "takes.promotes": "{piece} schlägt {victim} und wird zur Dame",
    check: "{told}: Schach",
    mate: "{told}: matt",
  },
);

/** German declines a piece's name. `by` is the dative, as after "von". */
export type Role = "subject" | "object" | "by";

type Gender = "masculine" | "feminine" | "neuter";
const GENDERS: Partial<Record<Kind, Gender>> = { Q: "feminine", D: "feminine", Z: "feminine", U: "neuter" };
const ENDINGS: Record<Role, Record<Gender, string>> = {
  subject: { masculine: "er", feminine: "e", neuter: "es" },
  object: { masculine: "en", feminine: "e", neuter: "es" },
  by: { masculine: "em", feminine: "er", neuter: "em" },
};

/** A kind of piece for the middle of a sentence. */
export function kindName(kind: Kind, role: Role = "subject"): string {
  const name = star(`kind.${kind}`);
  if (language.value === "en") return name.toLowerCase();
  return kind === "P" && role !== "subject" ? `${name}n` : name;
}

/** Such as "green unicorn", or with no colour "your unicorn", for the middle of a sentence. */
export function colouredName(kind: Kind, colour: Colour | null, role: Role = "subject"): string {
  const [noun, stem] = [kindName(kind, role), colour && common(`colour.${colour}`).toLowerCase()];
  if (language.value === "en") return `${stem ?? "your"} ${noun}`;
  const gender = GENDERS[kind] ?? "masculine";
  const ending = ENDINGS[role][gender];
  if (!stem) return `dein${ending === "es" || (role === "subject" && gender === "masculine") ? "" : ending} ${noun}`;
  return `${colour === "purple" || colour === "pink" ? stem : `${colour === "orange" ? "orangefarben" : stem}${ending}`} ${noun}`;
}

/** A piece for the middle of a sentence: "green unicorn", or "your queen" if that army alone is the reader's. */
export function named({ kind, seat }: Piece, armies: Army[], role: Role = "subject"): string {
  const yours = armies[seat]?.mine && armies.filter((army) => army.mine).length === 1;
  return colouredName(kind, yours ? null : colourOf(armies, seat), role);
}

export function namedAll(pieces: Piece[], armies: Army[], role: Role = "subject"): string {
  return formatList(pieces.map((piece) => named(piece, armies, role)));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "green unicorn takes your queen", for the middle of a sentence. A plain move names its target if `withCell`. */
export function deed(move: MoveEffect, armies: Army[], withCell = true): string {
  const { captured, promoted } = move;
  const params = {
    piece: named({ kind: move.piece, seat: move.seat }, armies),
    victim: captured ? named({ kind: captured.piece, seat: captured.seat }, armies, "object") : "",
    cell: label(move.to),
  };
  if (captured) return t(promoted ? "takes.promotes" : "takes", params);
  return t(promoted ? "promotes" : withCell ? "moves.to" : "moves", params);
}

/** An action's effects without a full stop: "Green unicorn takes your queen: check". Empty if they hold no move. */
export function tellMove(effects: readonly Effect[], armies: Army[], withCell = true): string {
  const move = effects.find((effect) => effect.type === "move");
  if (!move) return "";
  const told = capitalised(deed(move, armies, withCell));
  if (effects.some(isMate)) return t("mate", { told });
  return effects.some((effect) => effect.type === "check") ? t("check", { told }) : told;
}

export function isMate(effect: Effect): boolean {
  return effect.type === "mate" || (effect.type === "out" && effect.reason === "mate");
}
