import { t } from "../locales";
import type { Colour } from "../shell/colours";
import type { Army } from "./types";

/** Armies that nobody plays, and that go by their colours. */
export function plainArmies(colours: readonly Colour[]): Army[] {
  return colours.map((colour) => ({ colour, name: t(`colour.${colour}`) }));
}
