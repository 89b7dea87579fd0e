import { tool } from "../../lib/backend/tools";
import { Playback } from "../../review/playback.svelte";
import { momentOf, replay } from "../model/api";
import type { LineStep, Moment, Verdict, View } from "../model/types";

interface Question {
  /** The moves that followed, if the verdict is to say what they have cost. */
  then?: string[];
  /** A move that loses fewer pawns than this is answered sooner, without lines. */
  least?: number;
}

export function verdictOn(moment: Moment, action: string, more: Question = {}, signal?: AbortSignal): Promise<Verdict> {
  return tool("star", "judge", { ...momentOf(moment), action, ...more }, signal);
}

/** A line of one move or more for the board. Each position is asked for when it is first shown. */
export function playbackOf(line: Pick<LineStep, "before" | "action">[]): Playback<View | null> {
  const views: View[] = [];
  return new Playback(line.length, async (count) => {
    const step = line[Math.max(count - 1, 0)];
    if (step) views[count] ??= (await replay(step.before, count ? [step.action] : [])).view;
    return views[count] ?? null;
  });
}
