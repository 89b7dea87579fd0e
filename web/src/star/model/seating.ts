import type { Colour } from "../../lib/ui/colours";
import { SEATING } from "./generated";

const seatsOf = (players: number) => (SEATING as Record<string, Partial<Record<Colour, number>>>)[players] ?? {};

export const PLAYER_COUNTS = Object.keys(SEATING).map(Number);

/** The seats' usual colours, which are also their names in a position's line. */
export function seatColours(players: number): Colour[] {
  return Object.keys(seatsOf(players)) as Colour[];
}

export function seatTips(players: number): number[] {
  return Object.values(seatsOf(players));
}
