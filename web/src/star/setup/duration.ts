import type { Setup } from "../../table/board-ui";
import type { Options } from "../types";

/** Moves in a typical game by the number of players, rounded from the games in `docs/star/benchmarks.md`. */
const MOVES: Record<"firstMate" | "elimination", Record<number, number>> = {
  firstMate: { 2: 80, 3: 120, 4: 140, 5: 150, 6: 160, 7: 170, 8: 180 },
  elimination: { 2: 80, 3: 200, 4: 300, 5: 400, 6: 500, 7: 600, 8: 700 },
};
const SECONDS = { person: 25, computer: 2 };

/** About how many minutes a game takes. */
export function minutes({ options, seats, clock }: Setup<Options>): number {
  const moves = MOVES[options.rules?.includes("elimination") ? "elimination" : "firstMate"][seats.length] ?? 0;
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
