import type { Setup } from "../../table/board-ui";
import type { Options } from "../model/types";

/**
 * Rounded medians of `zugwerk star match medium medium… --nodes 2000 --games 11`. Among three or more the first mate
 * comes early, however many they are.
 */
const MOVES = { duel: 230, firstMate: 75, eliminationForEachArmy: 70 };
const SECONDS = { person: 25, computer: 2 };

/** About how many minutes a game takes. */
export function minutes({ options, seats, clock }: Setup<Options>): number {
  const multiplayer = options.rules?.includes("elimination")
    ? MOVES.eliminationForEachArmy * seats.length
    : MOVES.firstMate;
  const moves = seats.length === 2 ? MOVES.duel : multiplayer;
  const rounds = moves / seats.length;
  const limits: Record<string, number> = {
    move: clock?.seconds ?? SECONDS.person,
    game: (clock?.seconds ?? 0) / rounds + (clock?.increment ?? 0),
  };
  const person = Math.min(SECONDS.person, limits[clock?.kind ?? "none"] ?? SECONDS.person);
  const round = seats.reduce((sum, seat) => sum + (seat.kind === "bot" ? SECONDS.computer : person), 0);
  const exact = (rounds * round) / 60;
  const step = exact > 60 ? 15 : 5;
  return Math.max(step, Math.round(exact / step) * step);
}
