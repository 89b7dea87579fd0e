/** The rules and the endings in the reader's language. */
import { REASONS, type Rule } from "../model/types";
import { t } from "./locales";

/** Every rule of a game in a few words each. */
export function ruleTexts(rules: Rule[], players: number): string[] {
  const named = rules.filter((rule) => players > 2 || (rule !== "help-duty" && rule !== "elimination"));
  const ending = t(rules.includes("inventor") && players > 2 ? "rule.first-beaten" : "rule.first-mate");
  return [...(named.includes("elimination") ? [] : [ending]), ...named.map((rule) => t(`rule.${rule}`))];
}

export function reasonText(reason: string): string {
  const known = REASONS.find((each) => each === reason);
  return known ? t(`reason.${known}`) : reason;
}
