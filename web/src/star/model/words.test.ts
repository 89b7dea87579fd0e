import { beforeEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import { plainArmies } from "./armies";
import type { Effect, View } from "./types";
import { moveText, notices } from "./words";

const MOVE = { type: "move", piece: "R", from: "S1.011", to: "S4.011", captured: null } as Effect;
const check = (seat: number, again?: boolean): Effect => ({ type: "check", seat, again });

beforeEach(() => {
  language.value = "en";
});

test("only the move that gives a check is marked, also where the entries repeat it", () => {
  const marked = (effects: Effect[], previous: Effect[]) => moveText([MOVE, ...effects], previous).endsWith("+");
  expect(marked([check(3)], [])).toBe(true);
  expect(marked([check(3)], [check(3)])).toBe(false);
  expect(marked([check(3), check(2)], [check(3)])).toBe(true);
  expect(marked([check(3, true)], [check(3)])).toBe(true);
});

test("a double check names both pieces", () => {
  const board = { "S1.000": "K0", "S1.300": "R1", "S1.222": "U1" };
  const checks = [
    ["S1.300", "S1.000"],
    ["S1.222", "S1.000"],
  ];
  const view = { board, checks, notes: [], helped: [], helpless: [], out: [], players: 2, turns_until_material: 99 };
  const [notice, ...others] = notices(view as unknown as View, plainArmies(["blue", "green"]));
  expect(others).toEqual([]);
  expect(notice?.text).toMatch(/rook.*unicorn/i);
});

test("the list says what a move took, and among three or more armies whose it was", () => {
  const capture = [{ ...MOVE, captured: { seat: 1, piece: "Q" } } as Effect];
  expect(moveText(capture, [], plainArmies(["blue", "green"]))).toBe("Rook takes queen S1·011×S4·011");
  expect(moveText(capture, [], plainArmies(["blue", "red", "purple"]))).toBe("Rook takes red queen S1·011×S4·011");
});
