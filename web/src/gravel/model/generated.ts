// Generated from `games/gravel/schema.py` by `python scripts/game_types.py`. Do not edit.

export const DEFAULTS = {
  "name": "",
  "start": null,
  "meeting": null,
  "moves": null,
  "km": null,
  "total_km": null,
  "preset": "book",
  "ferries": false,
  "rough": false,
  "paths": true,
  "zones": [],
  "riders": [],
  "rollers": [],
  "wildcards": false,
  "wildcard_share": 25,
  "veto": "choose",
  "home_by": null,
  "pace_kmh": 16,
  "prefer_gravel": false,
  "way_home": null,
  "climb_m": null,
  "meeting_name": "",
  "note": "",
} as const;

export const PRESETS = ["explore", "flow", "book"] as const;

export const VETOES = ["choose", "reroll"] as const;

export const LONGEST_NAME = 60 as const;

export const MOST_ZONES = 50 as const;

export const MEETING_METRES = 3000 as const;

export const MOST_MOVES = 2000 as const;

export const MOST_KM = 2000 as const;

export const LONGEST_WISH_KM = 400 as const;

export const BOOK_DICE_SHARE = 0.6 as const;

export const BOOK_KM_A_MOVE = 3.5 as const;

export const PRACTICE = "practice" as const;

export const RIDES_REMEMBERED = 10 as const;

export const MOST_CLIMB_METRES = 20000 as const;

export const SECONDS_A_METRE_UP = 4.5 as const;

export const AMENITIES = ["station", "parking", "water", "inn", "bakery", "shelter", "bike"] as const;

export const LONGEST_NOTE = 500 as const;

export const RELIEF_ZOOM = 10 as const;

export type Point = [number, number];

export type Bounds = [number, number, number, number];

export type Amenity = "station" | "parking" | "water" | "inn" | "bakery" | "shelter" | "bike";

export type Elevation = "files" | "terrain-tiles";

export type Surface = "paved" | "gravel" | "trail" | "ferry";

export type Leg = "dice" | "home" | "meeting" | "detour";

export type Turn = "straight" | "back" | "left" | "keep-left" | "slight-left" | "sharp-left" | "right" | "keep-right" | "slight-right" | "sharp-right";

export type DeadEnd = "end" | "one-way" | "barrier" | "water" | "zone" | "map-edge" | "blocked" | "turned";

export type Effect = Thrown | Rode | Undone | Vetoed | GroupChanged | WildcardsChanged | CutOff | TownSaid | Recounted | BudgetChanged | Led | Noted;

/** The guide's screen. */
export interface View {
  phase: "draw" | "options" | "direction" | "distance" | "riding" | "detour" | "break" | "home" | "meeting" | "done";
  position: [number, number] | null;
  moves: number;
  to_go: number;
  metres: number;
  home_metres: number;
  cutoff: "moves" | "km" | "total" | "climb" | "stuck" | "guide" | null;
  paused: boolean;
  holders: string[];
  start?: [number, number];
  meeting_metres?: number;
  no_other_way?: boolean;
  way_back?: number | null;
  onward?: boolean;
  climb?: Climb | null;
  goal?: Destination | null;
  n: number;
  pocket: boolean;
  allowed: ("throw" | "veto" | "advance" | "blocked" | "recount" | "town" | "stray" | "options" | "odometer" | "join" | "leave" | "home" | "detour" | "more" | "budget" | "pause" | "resume" | "finish" | "undo")[];
  due: DueThrow | null;
  faces: number[][];
  choice: number | null;
  dice_metres: number;
  left: BudgetLeft;
  budget?: Limits;
  in_town: boolean;
  town_word: boolean | null;
  riders: string[];
  rollers: string[];
  spent: string[];
  veto: Veto | null;
  junction: Junction | null;
  leg: LegStep[];
  turn_back: TurnBack | null;
}

export type Action = ThrowAction | VetoAction | AdvanceAction | BlockedAction | RecountAction | TownAction | StrayAction | OptionsAction | OdometerAction | JoinAction | LeaveAction | HomeAction | DetourAction | MoreAction | BudgetAction | PauseAction | ResumeAction | FinishAction | UndoAction;

export interface Circle {
  name: string;
  centre: Point;
  radius: number;
}

export interface Polygon {
  name: string;
  rings: Point[][];
}

export type Zone = Circle | Polygon;

export interface Settings {
  name: string;
  start: Point | null;
  meeting: Point | null;
  moves: number | null;
  km: number | null;
  total_km: number | null;
  preset: "book" | "flow" | "explore";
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
  prefer_gravel: boolean;
  way_home: "shortest" | "quiet" | null;
  climb_m: number | null;
  meeting_name: string;
  note: string;
}

export interface Entry {
  n: number;
  action: Action;
  effects: Effect[];
  status: Status;
}

/** What the client reads of a record, but for its entries. */
export interface Head {
  map: MapInfo | null;
  settings: Settings;
  beginning: Status;
}

/**
 * What a tap or a fix did. `view` is null if nothing has changed, and `status` after a tap.
 *
 * `along` is how far past the last junction the GPS sees the group, and `status` what the rules make of the fix.
 * `behind` is how far before that junction it sees the group, after a block or a tap that came early.
 */
export interface Outcome {
  entries: Entry[];
  view: View | null;
  along: number;
  status: string | null;
  behind?: number | null;
}

export type TrackPoint = [number, number, number | null, number, Leg];

export interface Figures {
  km: number;
  dice_km: number;
  home_km: number;
  meeting_km: number;
  detour_km: number;
  unpaved_share: number | null;
  climb_m: number | null;
  moves: number;
  throws: number;
  vetoes: number;
  blocked: number;
  strays: number;
  breakdowns: number;
  cutoff: "moves" | "km" | "total" | "climb" | "stuck" | "guide" | null;
  began: number | null;
  ended: number | null;
  seconds: number | null;
  paused_seconds: number;
  pace_kmh: number | null;
}

/** A part of the ride before it is exported. `profile` has the metres along it and the height of each point. */
export interface Preview {
  metres: number;
  climb: number | null;
  profile: Point[];
}

/** `bounds` are south, west, north and east. `start` is a junction near the middle. */
export interface Overview {
  name: string;
  id: string;
  practice: boolean;
  elevation: Elevation | null;
  bounds: Bounds;
  start: Point;
}

export interface Place {
  name: string;
  kind: string;
  position: Point;
  metres?: number;
}

export interface Start {
  position: Point;
  metres: number;
  arms: number;
  in_town: boolean;
  name: string;
}

export interface MapEdge {
  share: number;
  points: Point[];
}

/** Each cell is a latitude, a longitude and the share of the rides that lead through it. */
export interface HeatMap {
  cell_metres: number;
  cells: [number, number, number][];
}

export interface Plan {
  moves: number;
  total_km: Record<"p10" | "p50" | "p90", number>;
  climb_m: Record<"p10" | "p50" | "p90", number> | null;
  book_moves: number;
  safety_net_km: number;
  dice_km: number;
  unpaved_share: number;
  presets: Record<"book" | "flow" | "explore", PresetPlan>;
  preset: "book" | "flow" | "explore";
  start: Point;
  rides: number;
  stuck_share: number;
  repeated_share: number;
  busy_share: number;
  climb_share: number;
  edge: MapEdge;
  warnings: ("map-edge" | "stuck" | "laps" | "climb")[];
  heat_map: HeatMap | null;
}

/** A throw for the wildcards has no `move`. `option` is null for a face left over. */
export interface Thrown {
  type: "throw";
  kind: "draw" | "direction" | "distance";
  sides: number;
  by: string | null;
  face: number;
  move?: number;
  free?: boolean;
  veto?: boolean;
  options?: number;
  option?: number | null;
}

/**
 * In pocket mode, `metres` are negative where the guide corrects the odometer.
 *
 * With `onward`, the group has left a place for the next junction, and not for the one that it came from.
 */
export interface Rode {
  type: "rode";
  leg: Leg;
  points: [number, number][];
  metres: number;
  unpaved?: number;
  heights?: number[];
  counted?: boolean;
  dead_end?: DeadEnd | null;
  onward?: boolean;
}

export interface Undone {
  type: "undo";
  entries: number[];
}

export interface Vetoed {
  type: "veto";
  by: string;
  kind: "draw" | "direction" | "distance";
}

export interface GroupChanged {
  type: "join" | "leave";
  rider: string;
  roller?: boolean;
}

export interface WildcardsChanged {
  type: "wildcards";
  holders: string[];
}

export interface CutOff {
  type: "cutoff";
  reason: "moves" | "km" | "total" | "climb" | "stuck" | "guide";
}

export interface TownSaid {
  type: "town";
  inside: boolean | null;
}

export interface Recounted {
  type: "recount";
  to_go: number;
}

export interface BudgetChanged {
  type: "budget";
  moves: number | null;
  km: number | null;
  total_km: number | null;
  climb_m: number | null;
}

/** The group sets off for a place. */
export interface Led {
  type: "detour";
  name: string;
  kind: string;
  to: [number, number];
}

/** `blocked` has a `position`, and pocket mode's `options` and `counted` have `count` and `junctions`. */
export interface Noted {
  type: "blocked" | "stray" | "pause" | "resume" | "finish" | "more" | "options" | "counted";
  position?: [number, number] | null;
  count?: number;
  junctions?: number;
}

/** Metres up: so far, on the leg ahead, and on the way to the start. */
export interface Climb {
  done: number;
  leg: number;
  home: number;
}

export interface Destination {
  name: string;
  kind: string;
  position: [number, number];
}

export interface DueThrow {
  kind: "draw" | "direction" | "distance";
  sides: number;
  by: string | null;
  free: boolean;
  veto: boolean;
}

export interface BudgetLeft {
  moves: number | null;
  metres: number | null;
  total_metres: number | null;
}

/** The budget as it stands, and whether the move under way is one more than it allows. */
export interface Limits {
  moves: number | null;
  km: number | null;
  total_km: number | null;
  climb_m: number | null;
  extra: boolean;
}

/** Who may override the last throw, and the faces that they could name. */
export interface Veto {
  riders: string[];
  kind: "draw" | "direction" | "distance";
  mode: "choose" | "reroll";
  faces: number[][];
}

/** The junction that the group reached last, with all its arms from left to right. */
export interface Junction {
  heading: number;
  arms: Arm[];
}

export interface LegStep {
  turn: Turn;
  degrees: number;
  name: string;
  surface: Surface;
  points: [number, number][];
  announce: boolean;
  metres: number;
  dead_end: DeadEnd | null;
  turn_back_at: number | null;
  federal_road_at: number[];
  ferry: boolean;
  closed_at_times: boolean;
  walk: boolean;
  heights?: number[];
  leg: Leg;
  errand: "back-out" | "escape" | "fresh" | null;
  counts: boolean;
  then: "options" | "direction" | "distance" | "riding" | "detour" | "break" | "home" | "meeting" | "done";
}

/** When the group would be at the end of the ride, and by when it must turn back. */
export interface TurnBack {
  arrival: number;
  latest: number;
  spare_seconds: number;
  level: "ok" | "soon" | "now";
}

export interface ThrowAction {
  type: "throw";
  at?: number;
  gps?: boolean;
  face: number;
}

export interface VetoAction {
  type: "veto";
  at?: number;
  gps?: boolean;
  rider: string;
  face?: number;
}

export interface AdvanceAction {
  type: "advance";
  at?: number;
  gps?: boolean;
  steps?: number;
}

export interface BlockedAction {
  type: "blocked";
  at?: number;
  gps?: boolean;
  metres?: number;
  arm?: number;
  steps?: number;
}

export interface RecountAction {
  type: "recount";
  at?: number;
  gps?: boolean;
  to_go: 1 | -1;
}

export interface TownAction {
  type: "town";
  at?: number;
  gps?: boolean;
  inside?: boolean | null;
}

export interface StrayAction {
  type: "stray";
  at?: number;
  gps?: boolean;
  arms: number[];
  metres?: number;
}

export interface OptionsAction {
  type: "options";
  at?: number;
  gps?: boolean;
  count: number;
}

export interface OdometerAction {
  type: "odometer";
  at?: number;
  gps?: boolean;
  km: number;
  home_km?: number;
  position?: Point;
}

export interface JoinAction {
  type: "join";
  at?: number;
  gps?: boolean;
  rider: string;
  roller?: boolean;
}

export interface LeaveAction {
  type: "leave";
  at?: number;
  gps?: boolean;
  rider: string;
}

export interface HomeAction {
  type: "home";
  at?: number;
  gps?: boolean;
  metres?: number;
}

export interface DetourAction {
  type: "detour";
  at?: number;
  gps?: boolean;
  position: Point;
  name?: string;
  kind?: string;
  metres?: number;
}

export interface MoreAction {
  type: "more";
  at?: number;
  gps?: boolean;
}

export interface BudgetAction {
  type: "budget";
  at?: number;
  gps?: boolean;
  moves?: number;
  km?: number;
  total_km?: number;
  climb_m?: number;
}

export interface PauseAction {
  type: "pause";
  at?: number;
  gps?: boolean;
}

export interface ResumeAction {
  type: "resume";
  at?: number;
  gps?: boolean;
}

export interface FinishAction {
  type: "finish";
  at?: number;
  gps?: boolean;
}

export interface UndoAction {
  type: "undo";
  at?: number;
  gps?: boolean;
}

/** What someone who follows the ride needs to know, without its map or its rules. */
export interface Status {
  phase: "draw" | "options" | "direction" | "distance" | "riding" | "detour" | "break" | "home" | "meeting" | "done";
  position: [number, number] | null;
  moves: number;
  to_go: number;
  metres: number;
  home_metres: number;
  cutoff: "moves" | "km" | "total" | "climb" | "stuck" | "guide" | null;
  paused: boolean;
  holders: string[];
  thrower: string | null;
}

export interface MapInfo {
  id: string;
  name: string;
  practice: boolean;
  credit: string;
  elevation?: Elevation;
}

/** What the dice legs are like under one preset. */
export interface PresetPlan {
  moves: number;
  stops: number;
  repeated_share: number;
  busy_share: number;
  laps: boolean;
}

export interface Arm {
  turn: Turn;
  degrees: number;
  name: string;
  surface: Surface;
  points: [number, number][];
  arm: number;
  role: "back" | "closed" | "option";
  option: number | null;
  faces: number[];
  chosen: boolean;
}
