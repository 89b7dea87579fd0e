/** What a board game gives the table's frame, which draws seats, clocks, chat, history and the result around it. */
import type { Component } from "svelte";
import { blurbOf, type Character } from "../characters/cast";
import type { Schemas } from "../lib/api/schemas";
import { COLOURS, type Colour } from "../lib/ui/colours";
import { t } from "./locales";

export type Level = NonNullable<Schemas["SeatRequest"]["level"]>;
export type Result = Schemas["Result"];
export type Json = Record<string, unknown>;

export interface Player {
  /** A person's text: never put it into markup. */
  name: string;
  colour: Colour;
  /** "" in a game without marks. `symbolOf` gives the sign for it. */
  mark: string;
  bot: boolean;
  /** Played at this device. */
  mine: boolean;
}

export interface Move<Effect = Json> {
  seq: number;
  kind: "action" | "lapse" | "leave";
  seat: number;
  /** Null unless `kind` is "action". */
  action: string | null;
  /** Why a seat left: "resignation", or "time" if its time for the game ran out. */
  note?: string | null;
  effects: Effect[];
}

/** One moment of a game: the present, or where the viewer is in its history. */
export interface Scene<Options = Json, State = Json, Effect = Json> {
  tableId: string;
  options: Options;
  /** The game's own `view`. */
  state: State;
  /** What led here, without what was taken back. */
  moves: Move<Effect>[];
  players: Player[];
  toMove: number | null;
  /** Empty unless this device may act now. */
  legal: string[];
  result: Result | null;
  /** Whether the last move has just happened, or was stepped to. False after a load, a jump or a reconnect. */
  fresh: boolean;
  /** Whether the engine's help is fair here: the game is over, or nobody else plays from another device. */
  helpAllowed: boolean;
  /** What to say in place of whose turn it is, while the table is paused or waits for players. */
  held?: string;
}

export interface BoardProps<Options = Json, State = Json, Effect = Json> {
  scene: Scene<Options, State, Effect>;
  /** Send an action. The frame shows any error, and returns whether it was stored. */
  play(action: string): Promise<boolean>;
  /** Set where no move will ever be made, as in the review, so that the board can spare its controls. */
  lookOnly?: boolean;
  /** Show a place to everyone at the table, in the game's own notation. Missing where nobody else could see it. */
  point?: (place: string) => void;
  /** Where somebody has pointed in the last few seconds. `place` is their text, and may name no place at all. */
  pointed?: { place: string; colour: Colour } | null;
}

export interface ComputerPlan {
  kind: "bot";
  level: Level;
  character?: Character;
}

export type SeatPlan = ({ kind: "local" | "invite" } | ComputerPlan) & {
  name?: string;
  colour?: Colour;
  mark?: string;
};

export interface Setup<Options = Json> {
  options: Options;
  seats: SeatPlan[];
  clock?: { kind: Schemas["ClockRequest"]["kind"]; seconds?: number; increment?: number };
  listed?: boolean;
  watchable?: boolean;
}

export interface Link {
  path: string;
  label: string;
}

/** A line on how a player is getting on. A `milestone` stands out, and is celebrated. */
export interface ProgressLine {
  text: string;
  milestone?: boolean;
}

/** A game's part in its result. Without any, that has the reason, the standings, the record, a rematch and the review. */
export interface Ending<Options = Json, State = Json, Effect = Json> {
  /** What decided the game, in sentences that follow its `reason`. */
  story?(scene: Scene<Options, State, Effect>, result: Result): string[];
  /** A few words under a seat's name among the places, instead of its `standing`. */
  figure?(scene: Scene<Options, State, Effect>, seat: number): string;
  /** Where a player's leaving was the last thing to happen, whether that is also what decided the game. */
  isByLeaving?(result: Result): boolean;
  /** The game's own lines for the one person at this device. `earlier` are their tables before this one, by id. */
  progress?(scene: Scene<Options, State, Effect>, seat: number, earlier: string[]): ProgressLine[];
  /** Where to learn from a loss, if there is a better place than the review. */
  afterLoss?(scene: Scene<Options, State, Effect>): Link;
  /** Where to get better. The first is advised to somebody who keeps losing to the easiest computer. */
  practice?(): Link[];
}

/** A mistake in one sentence, and more about it. */
export interface Explained {
  headline: string;
  detail: string;
}

/** For a game whose computer can `explain` a mistake. */
export interface Coaching<State = Json, Effect = Json> {
  /** A move as a person would tell it, or "" to leave it to `describe`. */
  tell(move: Move<Effect>, players: Player[]): string;
  /** The `reason` of an explanation in words. */
  explain(reason: Json, players: Player[]): Explained;
  /** Keep a blunder that this device's player made in `before`, to be practised. */
  keep(before: { tableId: string; state: State; players: Player[] }, played: string, better: string[]): void;
}

export interface BoardUi<Options = Json, State = Json, Effect = Json> {
  /** Fills its box, which is at least 320 × 300 px. */
  Board: Component<BoardProps<Options, State, Effect>>;
  /** Whether the board says whose turn it is, so that a phone can spare the frame's line for it. */
  showsTurn?: boolean;
  /** The game's own tab beside the moves and the chat. */
  panel?: { title(): string; Panel: Component<BoardProps<Options, State, Effect>> };
  /** The game's own switches in the table's menu. */
  Settings?: Component<{ scene: Scene<Options, State, Effect> }>;
  coaching?: Coaching<State, Effect>;
  /** Presets and variants on the set-up page. `setup` is deep state: change it in place, seats and clock too. */
  Options?: Component<{ setup: Setup<Options> }, Record<string, never>, "setup">;
  /**
   * The first set-up; `query` is that of `#/new/GAME?…`. `draft` is what the player chose under another address: keep
   * of it whatever `query` does not settle.
   */
  defaults(query: URLSearchParams, draft?: Setup<Options>): Setup<Options> | Promise<Setup<Options>>;
  seats: { min: number; max: number };
  /** Whether the server has a computer that plays it. */
  computer?: boolean;
  /** One line on how a character plays this game. */
  blurb(character: Character): string;
  /** The colour of each seat, unless its player picks another. */
  colours(players: number, options: Options): Colour[];
  /** Marks that players may pick, such as "x" and "o". Seat n has the nth unless it picks. */
  marks?: readonly string[];
  /** A picture of what will be played on, for the lobby, the invitation and a time trial. */
  preview?(): Promise<{ default: Component<{ options: Options }> }>;
  /** Every rule of a table in a few words each, for the lobby and the invitation. */
  rules(options: Options, players: number): string[];
  /** A move in the move list, without its player. `previous` is the one before it. */
  describe(move: Move<Effect>, options: Options, previous?: Move<Effect>, players?: Player[]): string;
  /** Whether a seat still takes turns. */
  isPlaying(state: State, seat: number): boolean;
  /** A few characters beside a seat's name, such as its score. */
  standing(scene: Scene<Options, State, Effect>, seat: number): string;
  /** Why the game ended, for the game's own reasons. */
  reason(result: Result, scene: Scene<Options, State, Effect>): string;
  /** Its part in the result, by `import()`, so that it is not loaded before the game is over. */
  ending?(): Promise<Ending<Options, State, Effect>>;
  /** The label for stopping now by everyone's consent, such as "End on points". */
  adjudication(): string;
  /** Who would win by it, for the question before it is proposed. */
  adjudicationRule?(options: Options): string;
  /** What follows when a move runs out of time, in a sentence. */
  lapse(): string;
  /** The seats' order in a rematch, as old seat numbers. Without it they rotate. */
  rematchOrder?(result: Result): number[];
  /** Links for this moment, such as the analysis board or the coach. */
  links?(scene: Scene<Options, State, Effect>): Link[];
  sound?(move: Move<Effect>): "move" | "hit" | "alert";
}

/** A move without an action, in the move list. */
export function absenceText({ kind, note }: { kind: string; note?: string | null }): string {
  return t(kind === "lapse" ? "move.lapse" : note === "time" ? "move.time" : "move.leave");
}

/** A game must give its `Board` and `seats`. The defaults for the rest match those of `games/game.py`. */
export function boardUi<Options, State, Effect>(
  ui: Pick<BoardUi<Options, State, Effect>, "Board" | "seats"> & Partial<BoardUi<Options, State, Effect>>,
): BoardUi {
  const rival = (): SeatPlan => (ui.computer ? { kind: "bot", level: "easy" } : { kind: "invite" });
  const usual: Omit<BoardUi, "Board" | "seats"> = {
    defaults: (_, draft) =>
      draft ?? { options: {}, seats: [{ kind: "local" }, ...Array.from({ length: ui.seats.min - 1 }, rival)] },
    colours: (players) => COLOURS.slice(0, players),
    blurb: blurbOf,
    rules: () => [],
    describe: (move) => move.action ?? absenceText(move),
    isPlaying: () => true,
    standing: () => "",
    reason: () => "",
    adjudication: () => t("adjudication"),
    lapse: () => t("clock.lapse.out"),
  };
  // A game's own types mean nothing to the frame, which only hands its data back to it.
  return { ...usual, ...ui } as unknown as BoardUi;
}
