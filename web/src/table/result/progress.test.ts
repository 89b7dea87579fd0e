import { beforeEach, expect, test, vi } from "vitest";
import { language } from "../../lib/i18n";
import type { Ending, Scene } from "../board-ui";
import type { Session } from "../session.svelte";
import type { Seat, View } from "../types";
import { progressLines } from "./progress";
import { type Finished, pastUpTo } from "./record";
import { stepsFrom } from "./steps";

vi.mock("../../lib/backend", () => ({}));
vi.mock("../../lib/router.svelte", () => ({}));
beforeEach(() => {
  language.value = "en";
});

const me = (name = "Ada") => ({ kind: "local", name, mine: true, colour: "blue" }) as Seat;
const bot = (level: string) => ({ kind: "bot", level, name: "Kraki", mine: false }) as Seat;
const BEN = { kind: "invite", name: "Ben", mine: false } as Seat;
let tables = 0;

function game(seats: Seat[], winner: number | null, more = {}): Finished & View {
  const places = seats.map((_, seat) => (winner === null || seat === winner ? 1 : 2));
  const result = { reason: winner === null ? "draw" : "mate", winners: winner === null ? [] : [winner], places };
  return { id: `table ${tables++}`, game: "star", seats, result, clock: { kind: "none" }, ...more } as Finished & View;
}

const won = (level = "easy") => game([me(), bot(level)], 0);
const lost = (level = "easy") => game([bot(level), me()], 0);

/** The games are given the latest first, as the server lists them. */
function told(shown: Finished, ...earlier: Finished[]): string[] {
  return progressLines(pastUpTo(shown, [shown, ...earlier])).map(({ text }) => text);
}

function next(view: Finished & View, ...earlier: Finished[]): string {
  const ending: Ending = { practice: () => [{ path: "/learn", label: "Lessons" }] };
  const table = { session: { view } as unknown as Session, ui: {}, ending, scene: {} as Scene, result: view.result };
  return stepsFrom(table, pastUpTo(view, [view, ...earlier])).next.label;
}

test("the record is against the same level, whatever the seats, and in the same game", () => {
  const race = game([me(), bot("easy")], 0, { game: "race" });
  const earlier = [won(), won("medium"), race, game([me(), bot("easy")], null), lost()];
  expect(told(lost(), ...earlier)).toEqual(["Against Easy: 1 won, 1 undecided, 2 lost"]);
});

test("a first win is told once in all, and then once for each kind of opponent", () => {
  expect(told(won(), lost())[0]).toBe("Your first win!");
  expect(told(game([BEN, me(), bot("easy"), bot("easy")], 1), won())[0]).toBe(
    "Your first win against Ben and 2\u00a0×\u00a0Easy!",
  );
  expect(told(won(), lost(), won())).toEqual(["Against Easy: 2 won, 1 lost"]);
});

test("the host is told what a game has done to an adaptive computer", () => {
  const after = (play: number, next: number, host = true) =>
    told(game([bot("adaptive"), me()], 0, { host, adaptation: { play, next, games: 1 } }))[0];
  expect(after(1.52, 0.96)).toBe("The computer eases off: from 2.5 to 2.0 (Medium).");
  expect(after(0.5, 1.7)).toBe("The computer grows with you: from 1.5 to 2.7 (between Medium and Strong).");
  expect(after(0, 0)).toBe("The computer stays at strength 1.0 (Easy).");
  expect(after(0.5, 1.7, false)).toBe("Against Adaptive: 1 lost");
});

test("no win is called the first if older games are left out of the list", () => {
  expect(told(won(), ...Array.from({ length: 999 }, () => lost()))).toEqual(["Against Easy: 1 won, 999 lost"]);
});

test("a streak goes back to the last game that was not won against these opponents", () => {
  expect(told(won(), won(), lost("master"), won(), lost(), won())[0]).toBe("3 wins in a row!");
});

test("an old result knows nothing of later games, and a game that goes on again is not counted", () => {
  const old = won();
  expect(pastUpTo(old, [lost(), old]).games).toEqual([old]);
  expect(pastUpTo(old, [{ ...old, result: null }, lost()]).games).toEqual([]);
});

test("people at one device keep their wins when a rematch turns the seats", () => {
  const [ada, bo] = [me("Ada"), me("Bo")];
  expect(told(game([ada, bo], 1), game([bo, ada], 0), game([ada, bo], 0), won())).toEqual([
    "Wins in your 3 games together: Bo 2, Ada 1",
  ]);
  expect(told(game([ada, me(""), me("")], 1), game([me(""), me(""), ada], 0))).toEqual([]);
});

test("two wins in a row lead a level up, as far as there is one", () => {
  expect([next(won()), next(won(), won()), next(won("master"), won("master"))]).toEqual([
    "Rematch",
    "Next level: Medium",
    "Rematch",
  ]);
});

test("a loss leads to the review, and three to the level below or to the lessons", () => {
  expect(next(lost(), lost())).toBe("Review");
  expect(next(lost("strong"), lost("strong"), lost("strong"))).toBe("Try the level Medium");
  expect(next(lost(), lost(), lost())).toBe("Lessons");
});

test("a rematch that is open comes first, and a spectator is offered no seat", () => {
  expect(next(game([me(), BEN], 1, { rematch: "next" }))).toBe("Join the rematch");
  expect(next(game([bot("easy"), BEN], 1))).toBe("Review");
  expect(next(game([bot("easy"), BEN], 1, { rematch: "next" }))).toBe("Watch the rematch");
});
