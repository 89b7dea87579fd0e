import { tool } from "../../../lib/backend/tools";
import { verdictOn } from "../../coach/api";
import type { RatedExercise, Theme } from "../../model/types";
import { rate, standing } from "../../puzzles/rating";
import { type Options, Solving } from "../exercise/solving.svelte";

type Wish = { id: string } | { day: string } | { rating: number; theme: Theme | null; seen: string[] };

type Listeners = Pick<Options, "onslip" | "onfinished">;

/** A go at one of the puzzles that come with the game. */
export class Rated {
  readonly solving: Solving;
  readonly isRepeated: boolean;
  /** What it has done to the rating: undefined until it is decided, and null if it had counted before. */
  change = $state<number | null>();

  private constructor(
    readonly puzzle: RatedExercise,
    listeners: Listeners,
  ) {
    this.isRepeated = standing.value.seen.includes(puzzle.id);
    this.solving = new Solving(puzzle, {
      consult: verdictOn,
      ondecided: (isSolved) => (this.change = rate(puzzle, isSolved)),
      ...listeners,
    });
  }

  static async open(wish: Wish, listeners: Listeners = {}): Promise<Rated> {
    return new Rated(await tool<RatedExercise>("star", "puzzle", wish), listeners);
  }
}
