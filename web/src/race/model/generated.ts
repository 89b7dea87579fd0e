// Generated from `games/race/schema.py` by `python scripts/game_types.py`. Do not edit.

export const SEATS = {"min": 1, "max": 8} as const;

export const CHOICES = {
  "neighbours": [8, 4],
  "oil": ["hold", "four"],
  "metres": [1, 10],
  "collisions": ["block", "share", "avoid", "stop", "swap", "shunt"],
  "off_track": ["out", "stop", "restart", "rejoin", "entrances", "skid"],
  "off_track_pace": ["free", "walk"],
  "winner": ["first", "round", "all"],
  "grid_order": ["reverse", "same"],
  "order": ["fixed", "rotate", "snake"],
} as const;

export const RANGES = {"laps": [1, 99], "max_damage": [0, 1000], "defer": [0, 99]} as const;

export const COLOURS = ["blue", "red", "green", "yellow", "purple", "turquoise", "orange", "pink"] as const;

export const MARKS = ["x", "o", "square", "triangle", "diamond", "plus", "star", "dot"] as const;

export const PRESETS = ["beginner", "classic", "fair", "bumper-cars", "rally", "physics"] as const;

export const SIZES = ["small", "medium", "large"] as const;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

export const PAPERS = ["square", "hex"] as const;

export const STEPS = {
  "square": [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]],
  "hex": [[1, 0], [0, 1], [-1, 0], [0, -1], [-1, 1], [1, -1]],
} as const;

export const REASONS = ["finish", "all-out", "max-rounds", "last-car", "distance"] as const;

export type Medal = "par" | "gold" | "silver" | "bronze";

export type Point = [number, number];

export type Vector = [number, number];

/** The options that do not depend on the seats or on par. A preset gives each of them a value. */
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

/**
 * Every option of a race but its track. Values that are unknown, or cannot hold together, raise `InputError`.
 *
 * `first_order` lists the seats as they move in the first round. It, `colours` and `marks` are filled in when the
 * race is set up, as is `max_rounds`: ten times `par`.
 */
export interface Options {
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
  first_order?: number[] | null;
  colours?: ("blue" | "red" | "green" | "yellow" | "purple" | "turquoise" | "orange" | "pink")[] | null;
  marks?: ("x" | "o" | "square" | "triangle" | "diamond" | "plus" | "star" | "dot")[] | null;
  par?: number | null;
  max_rounds?: number | null;
}

/** A drawn track, with y up. It is in squares, or in axial coordinates on hexagonal paper. */
export interface DrawnTrack {
  format: "zugwerk-track/1" | "zugwerk-track/2";
  name: string;
  paper?: "square" | "hex";
  outline: [number, number][];
  holes?: [number, number][][];
  start: [[number, number], [number, number]];
  finish?: [[number, number], [number, number]];
  grid?: [number, number][];
  oil?: [number, number][][];
  gates?: [[number, number], [number, number]][];
  entrances?: [[number, number], [number, number]][];
}

/** Rows of `#` wall, `.` road, `S` start, `G` goal and `1`–`9` checkpoints, with y down. */
export interface CellMap {
  format: "zugwerk-cells/1";
  name: string;
  rows: string[];
  squeeze: boolean;
}

export type Track = DrawnTrack | CellMap;

export type Preset = "beginner" | "classic" | "fair" | "bumper-cars" | "rally" | "physics";

export type Pair = [number, number];

export type Place = [number, number];

export type OutCause = "no-move" | "damage" | "too-long-outside" | "no-entrance" | "resigned";

export type MistakeCause = "start" | "line" | "crash" | "traffic";

/** `reach` is how near to `left_at` the car must come back on, if that is the rule. */
export interface WayBack {
  left_at: Place;
  reach: number | null;
  entrance: number | null;
  sliding: boolean;
  rounds_left: number;
}

/** All that decides how a car on the track can go on. One without a `point` is to choose its start point. */
export interface Motion {
  point: Point | null;
  velocity: Point;
  stage: number;
  moves: number;
}

/** `due` numbers the gates or checkpoints that the car has yet to pass in its `lap`. */
export interface Car {
  point: Pair | null;
  velocity: Pair;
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
  to: Pair;
  outcome: "safe" | "finish" | "hit" | "blocked" | "off" | "outside" | "return" | "barred";
  legal: boolean;
}

/** The cars, and for the seat to move its `choices`: the main point first, then its neighbours. */
export interface View {
  round: number;
  catching_up: boolean;
  cars: Car[];
  choices: Choice[];
}

export interface PlainEffect {
  type: "wait" | "return" | "halt" | "defer" | "pass" | "catch-up";
  seat: number;
}

export interface PlaceEffect {
  type: "start" | "recover";
  seat: number;
  to: Pair;
}

export interface MoveEffect {
  type: "move";
  seat: number;
  from: Pair;
  to: Pair;
  acceleration: Pair;
}

export interface HitEffect {
  type: "hit";
  seat: number;
  other: number;
  at: Pair;
  velocities: Pair[];
}

export interface OffEffect {
  type: "off";
  seat: number;
  at: Place;
}

export interface DamageEffect {
  type: "damage";
  seat: number;
  damage: number;
}

export interface FinishEffect {
  type: "finish";
  seat: number;
  moves: number;
  beyond: number;
}

export interface OutEffect {
  type: "out";
  seat: number;
  cause: OutCause;
}

export type Effect = PlainEffect | PlaceEffect | MoveEffect | HitEffect | OffEffect | DamageEffect | FinishEffect | OutEffect;

export interface BuiltInTrack {
  id: string;
  track: Track;
}

/** Each paper's `tracks` from easy to hard, the id of the `default` one, and the `presets` spelled out. */
export interface Catalogue {
  tracks: BuiltInTrack[];
  default: string;
  presets: Record<Preset, Rules>;
}

/** A `seed` is as large as JavaScript's whole numbers go. */
export interface Recipe {
  seed: number;
  size: "small" | "medium" | "large";
  difficulty: "easy" | "medium" | "hard";
  paper?: "square" | "hex";
}

export interface Generated {
  track: DrawnTrack;
}

export interface TrackFile {
  track: Track;
  text: string;
}

/** Each of the `runs` is a row, a first and a last column. */
export interface Points {
  runs: [number, number, number][];
}

export interface Hint {
  line: Point[] | null;
}

export interface Doomed {
  points: Point[];
}

export interface Inspection {
  par: number | null;
  path: Point[];
  narrow: [number, number][];
  starts: Point[];
  finish_near_start: boolean;
}

/**
 * The car's `move`, from 1, with the `car` as it was before it, so that it can be driven again from there.
 *
 * `lost` is None if the finish could not be reached after it. `better` is empty if the car had no choice. `hit` is the
 * one in which the car hit another, or was hit.
 */
export interface Mistake {
  move: number;
  car: Motion | null;
  cause: MistakeCause;
  played: Point;
  lost: number | null;
  better: Point[];
  hit: HitEffect | null;
}

export interface Review {
  par: number;
  mistakes: Mistake[];
}

export interface DriveEntry {
  seq: number;
  kind: "action";
  seat: number;
  action: string;
  effects: Effect[];
}

/** A lone car's drive, with the view and the log that a table would have. */
export interface Drive {
  state: View;
  legal: string[];
  moves: DriveEntry[];
  result: Result | null;
}

export interface Target {
  medal: Medal;
  moves: number;
}

/** The best of the `medals` comes first. */
export interface DailyTrack {
  options: Record<string, unknown>;
  medals: Target[];
}

/** How a game ended. `places` has one entry a seat, from 1; equals share a place. */
export interface Result {
  reason: string;
  winners: number[];
  places: number[];
}
