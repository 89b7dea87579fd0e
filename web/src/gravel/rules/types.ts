/** The JSON of `zugwerk.games.gravel`. Lengths are metres, and times seconds since 1970. */

/** Latitude, longitude. */
export type Point = [number, number];
/** South, west, north, east. */
export type Bounds = [number, number, number, number];

export type Phase = "draw" | "options" | "direction" | "distance" | "riding" | "home" | "meeting" | "done";
export type Cutoff = "moves" | "km" | "total" | "stuck" | "guide";
export type ThrowKind = "draw" | "direction" | "distance";
export type Surface = "paved" | "gravel" | "trail" | "ferry";
export type Leg = "dice" | "home" | "meeting";
export type Preset = "flow" | "book";
export type Turn = "straight" | "back" | `${"" | "keep-" | "slight-" | "sharp-"}${"left" | "right"}`;
export type DeadEnd = "end" | "one-way" | "barrier" | "water" | "zone" | "map-edge" | "blocked" | "turned";

export type Zone = { name: string; centre: Point; radius: number } | { name: string; rings: Point[][] };

export interface Settings {
  name: string;
  start: Point | null;
  meeting: Point | null;
  moves: number | null;
  km: number | null;
  total_km: number | null;
  preset: Preset;
  ferries: boolean;
  rough: boolean;
  paths: boolean;
  zones: Zone[];
  riders: string[];
  rollers: string[];
  wildcards: boolean;
  wildcard_share: number;
  veto: "choose" | "reroll";
  home_by: number | null;
  pace_kmh: number;
}

export type Action =
  | { type: "throw"; face: number }
  | { type: "veto"; rider: string; face?: number }
  | { type: "advance"; steps?: number }
  | { type: "blocked"; metres?: number; arm?: number }
  | { type: "recount"; to_go: 1 | -1 }
  | { type: "town"; inside: boolean }
  | { type: "stray"; arms: number[] }
  | { type: "options"; count: number }
  | { type: "odometer"; km: number; home_km?: number }
  | { type: "join"; rider: string; roller: boolean }
  | { type: "leave"; rider: string }
  | { type: "home"; metres?: number }
  | { type: "pause" | "resume" | "finish" | "undo" };

export interface Throw {
  type: "throw";
  kind: ThrowKind;
  sides: number;
  face: number;
  by: string | null;
  move?: number;
  free?: boolean;
  veto?: boolean;
  options?: number;
  /** Null for a face left over. */
  option?: number | null;
}

export type Effect =
  | Throw
  | { type: "rode"; leg: Leg; points: Point[]; metres: number; counted?: boolean }
  | { type: "undo"; entries: number[] }
  | { type: "veto"; by: string }
  | { type: "join" | "leave"; rider: string }
  | { type: "wildcards"; holders: string[] }
  | { type: "cutoff"; reason: Cutoff }
  | { type: "town"; inside: boolean | null }
  | { type: "recount"; to_go: number }
  | { type: "blocked" | "stray" | "pause" | "resume" | "finish" | "options" | "counted" };

export interface Status {
  phase: Phase;
  position: Point | null;
  moves: number;
  to_go: number;
  metres: number;
  home_metres: number;
  cutoff: Cutoff | null;
  paused: boolean;
  thrower: string | null;
  holders: string[];
}

export interface Entry {
  n: number;
  action: Action & { at?: number; gps?: boolean };
  effects: Effect[];
  status: Status;
}

/** A record without its entries. */
export interface Head {
  map: { id: string; name: string; practice: boolean; credit: string } | null;
  settings: Settings;
  beginning: Status;
}

export interface RideRecord extends Head {
  entries: Entry[];
}

export interface Arm {
  arm: number;
  /** The turn into it; negative is left. */
  degrees: number;
  turn: Turn;
  role: "back" | "closed" | "option";
  faces: number[];
  chosen: boolean;
  name: string;
  surface: Surface;
}

export interface Step {
  turn: Turn;
  /** The turn into it; negative is left. */
  degrees: number;
  announce: boolean;
  name: string;
  surface: Surface;
  metres: number;
  points: Point[];
  dead_end: DeadEnd | null;
  turn_back_at: number | null;
  federal_road_at: number[];
  ferry: boolean;
  walk: boolean;
  leg: Leg;
  errand: "back-out" | "escape" | null;
  counts: boolean;
  then: Phase;
}

export interface View {
  n: number;
  pocket: boolean;
  phase: Phase;
  paused: boolean;
  allowed: Action["type"][];
  due: { kind: ThrowKind; sides: number; by: string | null; free: boolean; veto: boolean } | null;
  faces: number[][];
  choice: number | null;
  moves: number;
  to_go: number;
  metres: number;
  home_metres: number;
  left: { moves: number | null; metres: number | null; total_metres: number | null };
  cutoff: Cutoff | null;
  position: Point | null;
  start?: Point;
  in_town: boolean;
  riders: string[];
  rollers: string[];
  holders: string[];
  spent: string[];
  veto: { riders: string[]; kind: ThrowKind; mode: "choose" | "reroll"; faces: number[][] } | null;
  junction: { heading: number; arms: Arm[] } | null;
  leg: Step[];
  no_other_way?: boolean;
  turn_back: { arrival: number; latest: number; level: "ok" | "soon" | "now" } | null;
}

export type StoryEvent = Effect & { position: Point | null; n: number; at: number | null; metres: number };

export interface Story {
  status: Status;
  track: [lat: number, lon: number, time: number | null, metres: number, leg: Leg][];
  events: StoryEvent[];
  figures: {
    km: number;
    dice_km: number;
    home_km: number;
    meeting_km: number;
    unpaved_share: number | null;
    moves: number;
    throws: number;
    vetoes: number;
    breakdowns: number;
    cutoff: Cutoff | null;
    began: number | null;
    seconds: number | null;
    pace_kmh: number | null;
  };
}
