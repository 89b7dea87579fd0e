import type { Setup } from "../../table/board-ui";
import { EXTRA_ROUNDS, type Options } from "../model/types";

/**
 * Rounded medians of `zugwerk star match medium medium… --nodes 2000 --games 21`. Among three or more the first mate
 * comes early, however many they are.
 */
const MOVES = { duel: 145, firstMate: 50, eliminationForEachArmy: 30 };
const SECONDS = { person: 25, computer: 2 };

export const ROUND_CHOICES = [5, 10, 15, 20, 25, 30, 40, 60];

/** The rounds of a short game: as many as keep it within three quarters of an hour. */
export function usualRounds(players: number): number {
  return players === 2 ? 30 : players <= 4 ? 20 : players <= 6 ? 15 : 10;
}

/** About how many minutes a game usually takes, or with a limit of rounds, at most. */
export function minutes({ options, seats, clock }: Setup<Options>): number {
  const multiplayer = options.rules?.includes("elimination")
    ? MOVES.eliminationForEachArmy * seats.length
    : MOVES.firstMate;
  const moves = seats.length === 2 ? MOVES.duel : multiplayer;
  const rounds = options.rounds ? options.rounds + EXTRA_ROUNDS : moves / seats.length;
  const limits: Record<string, number> = {
    move: clock?.seconds ?? SECONDS.person,
    game: (clock?.seconds ?? 0) / rounds + (clock?.increment ?? 0),
  };
  const person = Math.min(SECONDS.person, limits[clock?.kind ?? "none"] ?? SECONDS.person);
  const round = seats.reduce((sum, seat) => sum + (seat.kind === "bot" ? SECONDS.computer : person), 0);
  const exact = (rounds * round) / 60;
  const step = exact > 60 ? 15 : 5;
  return Math.max(step, (options.rounds ? Math.ceil : Math.round)(exact / step) * step);
}
