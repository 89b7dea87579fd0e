import { verdictOn } from "../../coach/api";
import { momentOf, replay } from "../../model/api";
import type { Frame, Moment } from "../../model/types";
import { markOwnSolved, type OwnPuzzle } from "../../puzzles/own";
import { Solving } from "../exercise/solving.svelte";

/** A go at a position from one's own game. It may have several good moves, so the coach judges any but the known one. */
export async function solvingOf({ moment, played, solution }: OwnPuzzle): Promise<Solving> {
  const [{ view }, [better = null]] = [await replay(moment), solution];
  return new Solving(
    { id: "own", view, goal: "move", moves: 1, next: better },
    {
      async judge([action = ""]) {
        const verdict = action === better ? undefined : await verdictOn(moment, action);
        const isGood = !verdict || (action !== played && ["best", "sound"].includes(verdict.grade));
        const frames = await framesOf(moment, verdict ? [action] : solution);
        return { frames, miss: isGood ? null : { kind: "other", reply: null }, next: null, gain: 0, verdict };
      },
      onfinished: (wasShown) => wasShown || markOwnSolved(moment.position),
    },
  );
}

async function framesOf(start: Moment, actions: string[]): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (const action of actions) {
    const { view, steps } = await replay(momentOf(frames.at(-1)?.view ?? start), [action]);
    frames.push({ action, view, effects: steps[0]?.effects ?? [] });
  }
  return frames;
}
