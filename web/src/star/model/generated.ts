// Generated from `games/star/schema.py` by `python scripts/game_types.py`. Do not edit.

export const SEATS = {"min": 2, "max": 8} as const;

export const RULES = ["elimination", "help-duty", "inventor", "late-promotion", "no-unicorns", "wormhole"] as const;

export const SEATING = {
  "2": {"blue": 1, "green": 5},
  "3": {"blue": 2, "red": 3, "purple": 4},
  "4": {"blue": 1, "red": 2, "green": 3, "yellow": 4},
  "5": {"blue": 1, "red": 2, "green": 3, "yellow": 4, "purple": 5},
  "6": {"blue": 2, "red": 8, "green": 3, "yellow": 6, "purple": 4, "turquoise": 7},
  "7": {"blue": 1, "red": 2, "green": 3, "yellow": 4, "turquoise": 6, "orange": 7, "pink": 8},
  "8": {"blue": 1, "red": 2, "green": 3, "yellow": 4, "purple": 5, "turquoise": 6, "orange": 7, "pink": 8},
} as const;

export const VALUES = {
  "K": 0,
  "Q": 9,
  "R": 5,
  "B": 3,
  "N": 3,
  "U": 3,
  "P": 1,
  "D": 7,
  "G": 6,
  "A": 7,
  "C": 8,
  "Z": 12,
  "H": 5,
} as const;

export const INVENTOR_SEATING = {
  "2": {"blue": 1, "green": 5},
  "3": {"blue": 4, "red": 3, "purple": 2},
  "4": {"blue": 1, "red": 4, "green": 3, "yellow": 2},
  "5": {"blue": 1, "red": 4, "purple": 5, "green": 3, "yellow": 2},
  "6": {"blue": 4, "red": 7, "green": 2, "yellow": 8, "purple": 3, "turquoise": 6},
  "7": {"blue": 1, "red": 4, "turquoise": 8, "green": 3, "orange": 7, "yellow": 2, "pink": 6},
  "8": {"blue": 1, "purple": 5, "red": 4, "turquoise": 8, "green": 3, "orange": 7, "yellow": 2, "pink": 6},
} as const;

export const INVENTOR_VALUES = {
  "K": 0,
  "Q": 9,
  "R": 5,
  "B": 3,
  "N": 3,
  "U": 3,
  "P": 1,
  "D": 7,
  "G": 5,
  "A": 6,
  "C": 7,
  "Z": 11,
  "H": 5,
} as const;

export const CORNERS = [[0, 0, 0], [7, 7, 0], [7, 0, 7], [0, 7, 7], [7, 7, 7], [0, 0, 7], [0, 7, 0], [7, 0, 0]] as const;

export const LAPSES_THAT_RESIGN = 3 as const;

export const HOME_LAYERS = 4 as const;

export const PROMOTION_LAYERS = 3 as const;

export const REASONS = ["mate", "bare-king", "resignation", "material"] as const;

export const EXTRA_ROUNDS = 3 as const;

export const THEMES = ["mate-in-1", "mate-in-2", "mate-in-3", "material", "hanging-piece", "fork", "pin", "skewer", "discovered-attack", "promotion", "sacrifice", "wormhole", "many-armies", "third-player", "help-duty"] as const;

export const CHAPTERS = {
  "moves": ["turn", "army", "look", "rook", "bishop", "unicorn", "queen", "knight", "pawn", "promotion", "king", "wormhole", "mate", "layers"],
  "race": ["race-start", "race-safe", "race-guard", "race-late"],
  "tactics": ["knight-fork", "unicorn-fork", "pin", "pinned-guard", "skewer", "discovery"],
  "mates": ["face-mate", "king-and-queen", "smothered", "mate-in-two"],
  "wormhole": ["wormhole-block", "wormhole-fork", "wormhole-mate"],
  "third-player": ["foreign-guard", "finish", "stop-mate"],
  "help-duty": ["must-help", "next-in-turn", "no-help"],
} as const;

export type Rule = "elimination" | "help-duty" | "inventor" | "late-promotion" | "no-unicorns" | "wormhole";

export type Kind = "K" | "Q" | "R" | "B" | "N" | "U" | "P" | "D" | "G" | "A" | "C" | "Z" | "H";

/**
 * `position` is a line to start from. With `hints`, players may ask the engine for a move.
 *
 * With `rounds`, material decides after so many.
 */
export interface Options {
  rules?: Rule[] | null;
  position?: string | null;
  hints?: boolean;
  rounds?: number | null;
}

export interface Capture {
  seat: number;
  piece: Kind;
}

export interface MoveEffect {
  type: "move";
  seat: number;
  piece: Kind;
  from: string;
  to: string;
  path: string[];
  captured: Capture | null;
  promoted: boolean;
}

export interface SkipNote {
  type: "skip";
  seat: number;
  reason: "no-move" | "lapse";
}

export interface OutNote {
  type: "out";
  seat: number;
  reason: "mate" | "bare-king" | "resignation";
  by: number | null;
}

/** An effect has `again` if the king was in check already, from another piece. */
export interface CheckNote {
  type: "check";
  seat: number;
  again?: boolean;
}

export interface MateNote {
  type: "mate";
  seat: number;
  by: number | null;
  final: boolean;
}

export type Note = SkipNote | OutNote | CheckNote | MateNote;

export type Effect = MoveEffect | SkipNote | OutNote | CheckNote | MateNote;

export interface Outcome {
  reason: "mate" | "bare-king" | "resignation" | "material";
  winners: number[];
  mated: number | null;
}

/** What a position's line leaves out. Each of the `waiting` mates is its victim and its maker. */
export interface Pending {
  waiting: ([number | null, number | null])[];
  lapses: number[];
}

/** All that is needed to go on from a position. */
export interface Moment {
  waiting: ([number | null, number | null])[];
  lapses: number[];
  position: string;
}

/** The `extra` rounds that a short game has been given, and how many seats the turn has `passed`. */
export interface LimitCount {
  extra: number;
  passed: number;
}

/** A state without its options. The `board` maps a cell's name to a letter and a seat, such as `Q0`. */
export interface Snapshot {
  waiting: ([number | null, number | null])[];
  lapses: number[];
  players: number;
  board: Record<string, string>;
  turn: number;
  quiet: number | null;
  peace: number;
  out: number[];
  outcome: Outcome | null;
  last_move: MoveEffect | null;
  notes: Note[];
  limit?: LimitCount;
}

/**
 * All that a client needs to draw a state without knowing the rules.
 *
 * `moves` maps each piece's cell to its targets: the legal ones for the player to move, and for any other army
 * those it would have on its turn. Among them, `wormhole` holds those that no straight line reaches, and
 * `promotions` the mover's that make a queen. `checks` has the path of each attack on a king. Each seat's pawns
 * promote in the outermost `PROMOTION_LAYERS` of its `promotion_tips`. There is a `countdown` if
 * `turns_until_material` runs to the option `rounds`; to a `final-limit` no round can be added.
 */
export interface View {
  waiting: ([number | null, number | null])[];
  lapses: number[];
  players: number;
  board: Record<string, string>;
  turn: number;
  quiet: number | null;
  peace: number;
  out: number[];
  outcome: Outcome | null;
  last_move: MoveEffect | null;
  notes: Note[];
  limit?: LimitCount;
  position: string;
  rules: Rule[];
  tips: number[];
  promotion_tips: number[][];
  material: number[];
  moves: Record<string, string[]>;
  wormhole: Record<string, string[]>;
  promotions: Record<string, string[]>;
  checks: string[][];
  helped: number[];
  helpless: number[];
  turns_until_material: number;
  countdown: "limit" | "final-limit" | null;
}

export interface ReplayStep {
  before: Moment;
  effects: Effect[];
}

export interface Replay {
  view: View;
  steps: ReplayStep[];
}

/** A move of a line. The tool `play` gives the view after it. */
export interface LineStep {
  before: Moment;
  effects: Effect[];
  action: string;
}

export interface Placed {
  seat: number;
  piece: Kind;
  cell: string;
}

export type Weakness = "unguarded" | "cheaper" | "no-recapture" | "outnumbered";

export type Tactic = "walked-in" | "queened" | "line-opened" | "guard-left" | "ignored" | "fork" | "skewer" | "check" | "pin" | "trapped";

export type ReasonKind = "mate" | "bare-king" | "defeat" | "loss" | "promotion" | "missed-mate" | "missed-win" | "missed-gain";

/**
 * How a piece came to be attacked, and why taking it pays.
 *
 * The `other` piece opened the line, stopped guarding, is forked as well, or stood in front.
 */
export interface Cause {
  tactic: Tactic | null;
  other: Placed | null;
  weakness: Weakness | null;
}

/**
 * What a line shows for `seat`: the better line if something was missed, and else the refutation.
 *
 * `move` is the one that matters, at `step` in that line, and its army has then made `moves` moves. It wins
 * `gain` pawns for `seat`, and the whole line `net`. A mate is `forced` only if the plain rules have proved it.
 */
export interface Reason {
  kind: ReasonKind;
  seat: number;
  step: number;
  move: MoveEffect;
  moves: number;
  gain: number;
  net: number;
  forced: boolean;
  cause: Cause | null;
}

/** `loss` is the engine's estimate in pawns. `line` begins with the move, and `better` with another, the `best`. */
export interface Verdict {
  grade: "best" | "sound" | "inaccuracy" | "mistake" | "blunder" | "missed-win";
  loss: number;
  best: string;
  reason: Reason | null;
  line: LineStep[];
  better: LineStep[];
}

/** Its `line`, which begins with it, comes if the request has `lines`. */
export interface RankedMove {
  action: string;
  score: number;
  path: string[];
  line?: LineStep[];
}

/**
 * The best `moves` first, each with its `score` for the player to move, and the `standings`.
 *
 * Both count in pawns. A standing is a seat's lead over the average, without a search, and None for one that is out.
 */
export interface Advice {
  moves: RankedMove[];
  standings: (number | null)[];
}

/**
 * The paths of the attacks on a seat's pieces, and its `risky` moves: those to an attacked cell.
 *
 * An attack is `serious` if the exchange that it begins wins material, and otherwise `parried`; the worst comes first.
 * `mates` has a move of each army that could mate the seat if it were its turn. `promotions` has the moves by
 * which a sole rival could make a queen and gain by it.
 */
export interface Threats {
  serious: string[][];
  parried: string[][];
  risky: Record<string, string[]>;
  mates: string[][];
  promotions: string[][];
}

/**
 * The paths of the pieces that attack and that guard a piece, the cheapest first.
 *
 * `stake` is what another army wins by taking it, in pawns, once the exchange on its cell is over.
 */
export interface Control {
  attackers: string[][];
  guards: string[][];
  stake: number;
}

/** A piece after one of its moves. `balance` is what the move gains at once, less the `stake`. */
export interface Target {
  attackers: string[][];
  guards: string[][];
  stake: number;
  check: boolean;
  balance: number;
}

/** A cell beside a king that it cannot go to. With no paths that cover it, a piece there is in its way. */
export interface Flight {
  cell: string;
  covers: string[][];
}

/** The piece on `cell` shields its king from an attack along `path`. */
export interface Pin {
  cell: string;
  path: string[];
}

export type Stuck = "blocked" | "pinned" | "check" | "no-flight" | "mated";

/**
 * All about one cell. On an empty one, every piece that covers it is among the `attackers`.
 *
 * `targets` are the moves that leave the piece's king safe, and `stuck` says why there are none.
 */
export interface Inspection {
  attackers: string[][];
  guards: string[][];
  stake: number;
  targets: Record<string, Target>;
  flights: Flight[];
  pins: Pin[];
  stuck: Stuck | null;
}

/** A mate on its `board`. `pins` hold the pieces that could otherwise take the attacker or step in its way. */
export interface MateReport {
  board: Record<string, string>;
  king: string;
  checks: string[][];
  flights: Flight[];
  pins: Pin[];
}

export type Theme = "mate-in-1" | "mate-in-2" | "mate-in-3" | "material" | "hanging-piece" | "fork" | "pin" | "skewer" | "discovered-attack" | "promotion" | "sacrifice" | "wormhole" | "many-armies" | "third-player" | "help-duty";

export type Goal = "mate" | "material" | "capture" | "promotion" | "move";

/** A puzzle or a lesson: reach the `goal` in so many `moves`. `next` is a right move, if it takes any. */
export interface Exercise {
  id: string;
  view: View;
  goal: Goal;
  moves: number;
  next: string | null;
}

export interface RatedExercise {
  id: string;
  view: View;
  goal: Goal;
  moves: number;
  next: string | null;
  rating: number;
  themes: Theme[];
}

/** A move, and the `view` after it. */
export interface Frame {
  action: string;
  effects: Effect[];
  view: View;
}

export type MissKind = "allows-mate" | "helped" | "escape" | "no-check" | "defence" | "taken" | "no-capture" | "no-promotion" | "other";

/** What the plain rules see wrong with a move, and the `reply` that shows it. */
export interface Miss {
  kind: MissKind;
  reply: MoveEffect | null;
}

/**
 * The `frames` of a move and, if it was right, of the replies. With neither a `miss` nor a `next` it has solved.
 *
 * `gain` is the material won since the start, in pawns, less what an exchange could still win back.
 */
export interface Attempt {
  frames: Frame[];
  miss: Miss | null;
  next: string | null;
  gain: number;
}
