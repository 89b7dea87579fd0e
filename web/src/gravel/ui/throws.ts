import { t } from "../locales";
import { withoutUndone } from "../model/log";
import type { Entry, Thrown } from "../model/types";

/** The throws since the group last rode, the last of each kind. */
export function latestThrows(entries: Entry[]): Thrown[] {
  const throws = new Map<string, Thrown>();
  for (const { action, effects } of withoutUndone(entries)) {
    if (action.type !== "odometer" && effects.some(({ type }) => ["rode", "counted", "blocked"].includes(type)))
      throws.clear();
    for (const effect of effects) {
      if (effect.type !== "throw") continue;
      if (effect.kind !== "distance") throws.clear();
      throws.set(effect.kind, effect);
    }
  }
  return [...throws.values()];
}

export function throwText(thrown: Thrown): string {
  if (thrown.kind === "draw") return t("throw.draw");
  if (thrown.kind === "distance") return t("ride.junctions", { count: thrown.face });
  if (thrown.option == null) return t("throw.again");
  return optionText(thrown.option, thrown.options ?? 0);
}

/** One of so many options, counted from 0 at the left. */
export function optionText(option: number, options: number): string {
  if (options > 3) return t("throw.option", { number: option + 1 });
  return t(option === 0 ? "throw.left" : option === options - 1 ? "throw.right" : "throw.middle");
}
