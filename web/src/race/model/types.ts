/** What Python sends, and what the client adds to it. */
import type { Move, Scene } from "../../table/board-ui";
import type * as sent from "./generated";

export type * from "./generated";

export interface Options extends sent.Options {
  track: sent.Track;
}

/** A free start point is offered as a choice too. */
export interface Choice extends Omit<sent.Choice, "outcome"> {
  outcome: sent.Choice["outcome"] | "start";
}

export type RaceScene = Scene<Options, sent.View, sent.Effect>;
export type RaceMove = Move<sent.Effect>;
export type Run = sent.Points["runs"][number];
