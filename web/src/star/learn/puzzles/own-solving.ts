import { verdictOn } from "../../coach/api";
import { replay } from "../../model/api";
import { markOwnSolved, type OwnPuzzle } from "../../puzzles/own";
import { Solving } from "../exercise/solving.svelte";

/** A go at a position from one's own game. It may have several good moves, so the coach judges any but the known two. */
export async function solvingOf({ moment, played, solution: [better = ""] }: OwnPuzzle): Promise<Solving> {
  const { view } = await replay(moment);
  return new Solving(
    { id: "own", view, goal: "move", moves: 1, next: better },
    {
      async judge([action = ""]) {
        const [after, verdict] = await Promise.all([
          replay(moment, [action]),
          action === better ? undefined : verdictOn(moment, action),
        ]);
        const isGood = !verdict || (action !== played && ["best", "sound"].includes(verdict.grade));
        const frames = [{ action, view: after.view, effects: after.steps[0]?.effects ?? [] }];
        return { frames, miss: isGood ? null : { kind: "other", reply: null }, next: null, gain: 0, verdict };
      },
      onfinished: (wasShown) => wasShown || markOwnSolved(moment.position),
    },
  );
}
