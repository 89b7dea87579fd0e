/** A player's strength, as the adaptive computer has found it. */
import { formatNumber, type Translation, translator } from "../lib/i18n";
import { t as common } from "../lib/locales";
import type { Level, ProgressLine } from "./board-ui";

const en = {
  hint: "Grows with you: it plays harder after you win, and easier after you lose.",
  level: "{number} ({lower})",
  between: "{number} (between {lower} and {upper})",
  playing: "In this game it plays at strength {strength}.",
  rose: "The computer grows with you: from {before} to {strength}.",
  fell: "The computer eases off: from {before} to {strength}.",
  stays: "The computer stays at strength {strength}.",
};

const de: Translation<typeof en> = {
  hint: "Wächst mit dir: Nach deinem Sieg spielt er stärker, nach einer Niederlage schwächer.",
  level: "{number} ({lower})",
  between: "{number} (zwischen {lower} und {upper})",
  playing: "In dieser Partie spielt er mit Stärke {strength}.",
  rose: "Der Computer wächst mit: von {before} auf {strength}.",
  fell: "Der Computer macht es dir leichter: von {before} auf {strength}.",
  stays: "Der Computer bleibt bei Stärke {strength}.",
};

export const t = translator(en, de);

/** The fixed levels. A strength is an index into them, or lies between two. */
export const LEVELS = ["easy", "medium", "strong", "master"] as const satisfies Level[];

const tenths = (strength: number) => Math.round(strength * 10) / 10;
/** People count from 1, so Easy is 1.0 and Master 4.0. */
const number = (strength: number) => formatNumber(tenths(strength) + 1, 1);

/** Such as "2.4 (between Medium and Strong)". */
export function describeStrength(strength: number): string {
  const name = (index: number) => common(`level.${LEVELS[index] ?? "master"}`);
  const [lower, upper] = [name(Math.floor(tenths(strength))), name(Math.ceil(tenths(strength)))];
  return t(lower === upper ? "level" : "between", { number: number(strength), lower, upper });
}

/** What a game has done to one's strength. Reaching a level is a milestone. */
export function strengthLine(before: number, now: number): ProgressLine {
  const change = tenths(now) > tenths(before) ? "rose" : tenths(now) < tenths(before) ? "fell" : "stays";
  const text = t(change, { before: number(before), strength: describeStrength(now) });
  return { text, milestone: Math.floor(tenths(now)) > Math.floor(tenths(before)) };
}
