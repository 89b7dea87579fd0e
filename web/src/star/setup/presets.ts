import type { Setup } from "../../table/board-ui";
import type { Options, Rule } from "../model/types";

export const PRESETS = {
  original: ["inventor"],
  family: ["help-duty", "late-promotion"],
} as const satisfies Record<string, Rule[]>;

export type Preset = keyof typeof PRESETS;

export function applyPreset(setup: Setup<Options>, preset: Preset): void {
  setup.options.rules = [...PRESETS[preset]];
  setup.options.hints = preset === "family";
  if (preset === "original") return;
  setup.clock = { kind: "none" };
  for (const seat of setup.seats) {
    if (seat.kind === "bot") seat.level = "easy";
  }
}

/** The preset that a set-up amounts to, if any. */
export function presetOf({ options, seats, clock }: Setup<Options>): Preset | null {
  const rules = (options.rules ?? []).toSorted().join();
  if (rules === PRESETS.original.join() && !options.hints) return "original";
  const gentle =
    (clock?.kind ?? "none") === "none" && seats.every((seat) => seat.kind !== "bot" || seat.level === "easy");
  return rules === PRESETS.family.join() && options.hints && gentle ? "family" : null;
}

/** A first game: the Family preset against one computer. */
export function familyGame(): Setup<Options> {
  const setup: Setup<Options> = { options: {}, seats: [{ kind: "local" }, { kind: "bot", level: "easy" }] };
  applyPreset(setup, "family");
  return setup;
}
