/** The shapes of what Python sends: `games/race/view.py`, the options, and the effects in the log. */
import type { Move, Scene } from "../../table/board-ui";
import type { Line, Point } from "./vector";

/** With y up. */
export interface DrawnTrack {
  format: "zugwerk-track/1";
  name: string;
  outline: Point[];
  holes?: Point[][];
  start: Line;
  finish?: Line;
  grid?: Point[];
  oil?: Point[][];
  gates?: Line[];
  entrances?: Line[];
}

/** Rows of `#` wall, `.` road, `S` start, `G` goal and `1`–`9` checkpoints, with y down. */
export interface CellMap {
  format: "zugwerk-cells/1";
  name: string;
  rows: string[];
  squeeze: boolean;
}

export type Track = DrawnTrack | CellMap;

export interface Rules {
  neighbours: 8 | 4;
  oil: "hold" | "four";
  touch: boolean;
  shortcuts: boolean;
  laps: number;
  metres: 1 | 10;
  practice: boolean;
  collisions: "block" | "share" | "avoid" | "stop" | "swap" | "shunt";
  off_track: "out" | "stop" | "restart" | "rejoin" | "entrances" | "skid";
  off_track_pace: "free" | "walk";
  max_damage: number;
  forfeit: boolean;
  winner: "first" | "round" | "all";
  grid_order: "reverse" | "same";
  order: "fixed" | "rotate" | "snake";
  defer: number;
}

export interface Options extends Rules {
  track: Track;
  par?: number | null;
  max_rounds?: number | null;
}

export interface WayBack {
  left_at: Point;
  /** How near to there the car must come back on, if that is the rule. */
  reach: number | null;
  entrance: number | null;
  sliding: boolean;
  rounds_left: number;
}

export interface Car {
  point: Point | null;
  velocity: Point;
  stage: number;
  status: "racing" | "finished" | "out" | "resigned";
  moves: number;
  waiting: boolean;
  on_oil: boolean;
  outside: WayBack | null;
  damage: number;
  forfeited: boolean;
  deferrals_left: number;
  owed: number;
  lap: number;
  due: number[];
}

export interface Choice {
  action: string;
  to: Point;
  outcome: "safe" | "finish" | "hit" | "blocked" | "off" | "outside" | "return" | "barred" | "start";
  legal: boolean;
}

export interface View {
  round: number;
  catching_up: boolean;
  cars: Car[];
  choices: Choice[];
}

export type Effect = { seat: number } & (
  | { type: "start" | "recover"; to: Point }
  | { type: "move"; from: Point; to: Point }
  | { type: "hit"; other: number; at: Point }
  | { type: "off"; at: Point }
  | { type: "finish"; moves: number; beyond: number }
  | { type: "out"; cause: "no-move" | "damage" | "too-long-outside" | "no-entrance" | "resigned" }
  | { type: "wait" | "return" | "halt" | "defer" | "pass" | "catch-up" | "damage" }
);

export type RaceScene = Scene<Options, View, Effect>;
export type RaceMove = Move<Effect>;

/** The points from `first` to `last` in row `y`. */
export type Run = [y: number, first: number, last: number];
