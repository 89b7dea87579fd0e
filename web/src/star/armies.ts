import { t } from "../locales";
import { seatColours } from "./seating";
import type { Army } from "./types";

/** Armies that nobody plays, and that go by their colours. */
export function plainArmies(players: number): Army[] {
  return seatColours(players).map((colour) => ({ colour, name: t(`colour.${colour}`) }));
}
