import { t } from "../../lib/locales";
import type { Colour } from "../../lib/ui/colours";
import type { Army } from "./types";

/** Armies that nobody plays, and that go by their colours. */
export function plainArmies(colours: readonly Colour[]): Army[] {
  return colours.map((colour) => ({ colour, name: t(`colour.${colour}`) }));
}

export function colourOf(armies: Army[], seat: number): Colour {
  return armies[seat]?.colour ?? "blue";
}
