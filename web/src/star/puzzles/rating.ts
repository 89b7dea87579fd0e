/** This device's puzzle rating. Each puzzle counts once, at the first move or hint that decides it. */
import { Stored } from "../../lib/stored.svelte";

const FIRST_RATING = 700;
const LOWEST_RATING = 100;

interface Standing {
  rating: number;
  /** The puzzles that have counted, the one tried longest ago first. */
  seen: string[];
  solved: number;
}

export const standing = new Stored<Standing>("star.puzzle-rating", { rating: FIRST_RATING, seen: [], solved: 0 });

/** Returns how the rating has changed, or null for a puzzle that has counted before. */
export function rate(puzzle: { id: string; rating: number }, isSolved: boolean): number | null {
  const { rating, seen, solved } = standing.value;
  const others = seen.filter((id) => id !== puzzle.id);
  if (others.length < seen.length) {
    standing.value = { rating, seen: [...others, puzzle.id], solved };
    return null;
  }
  // Elo, with large steps at first so that a dozen puzzles find one's level.
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const step = Math.max(32, 128 - 8 * seen.length);
  const change = Math.max(Math.round(step * (Number(isSolved) - expected)), LOWEST_RATING - rating);
  standing.value = { rating: rating + change, seen: [...seen, puzzle.id], solved: solved + Number(isSolved) };
  return change;
}
