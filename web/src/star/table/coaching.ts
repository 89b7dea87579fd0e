/** What the review and the coach need to tell Sternschach's mistakes, and to make puzzles of them. */
import type { Coaching } from "../../table/board-ui";
import { explained } from "../coach/words";
import { tellMove } from "../model/telling";
import type { Effect, Moment, Reason } from "../model/types";
import { keepOwnPuzzle } from "../puzzles/own";

export const coaching: Coaching<Moment, Effect> = {
  tell: ({ effects }, players) => tellMove(effects, players),
  explain: (reason, players) => explained(reason as unknown as Reason, players),
  keep: ({ state, players, tableId }, played, solution) =>
    keepOwnPuzzle({ moment: state, played, solution, armies: players, tableId }),
};
