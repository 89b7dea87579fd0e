import { language } from "../lib/i18n";
import { t } from "./locales";
import type { Clock } from "./types";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A span of time in the largest unit that it is a whole number of. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? UNITS[3];
  return inUnit(seconds / size, unit, "long");
}

/** What a clock shows: days or hours while there are many, then minutes and seconds, and at last tenths. */
export function clockFace(seconds: number): string {
  const left = Math.max(0, seconds);
  if (left >= 2 * 86_400) return inUnit(Math.round(left / 86_400), "day", "short");
  if (left >= 3 * 3600) return inUnit(Math.round(left / 3600), "hour", "short");
  if (left < 10) return `0:0${(Math.floor(left * 10) / 10).toFixed(1)}`;
  const whole = Math.ceil(left);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function clockRule({ kind, seconds, increment }: Pick<Clock, "kind" | "seconds" | "increment">): string {
  if (!seconds) return t(kind === "none" ? "clock.none" : "clock.rule.unlimited");
  const rule = kind === "game" && increment ? "increment" : kind === "none" ? "move" : kind;
  return t(`clock.rule.${rule}`, { time: duration(seconds), increment: duration(increment) });
}

function inUnit(amount: number, unit: string, unitDisplay: "long" | "short"): string {
  return amount.toLocaleString(language.value, { style: "unit", unit, unitDisplay });
}
