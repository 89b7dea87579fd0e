import { expect, test } from "vitest";
import type { Cell, Inspection, View } from "../model/types";
import { Selection } from "./selection.svelte";
import { pointerAt } from "./spot";

const ROOK = "S1.100";
const THEIRS = "S5.100";
const [LONE, FRONT, BEHIND] = ["S1.200", "S1.110", "S1.120"];
/** Where the cells lie along one row of pixels. Two of the rook's targets nearly coincide. */
const ROW: Record<Cell, number> = { [ROOK]: 0, [LONE]: 100, [FRONT]: 200, [BEHIND]: 203, [THEIRS]: 300, "S5.200": 400 };

function board() {
  const moves = { [ROOK]: [LONE, FRONT, BEHIND], [THEIRS]: ["S5.200"] };
  const view = { board: { [ROOK]: "R0", [THEIRS]: "R1" }, moves, last_move: null } as unknown as View;
  const targets = { [LONE]: { balance: -5 }, [FRONT]: { balance: 0, check: true }, [BEHIND]: { balance: 0 } };
  const inspection = { targets } as unknown as Inspection;
  const played: string[] = [];
  const legal = moves[ROOK].map((target) => `${ROOK}-${target}`);
  const move = (action: string) => played.push(action);
  const selection = new Selection(() => ({ view, legal, pieces: [ROOK, THEIRS], inspection, confirm: false, move }));
  const press = (precise: boolean, xs: number[]) => {
    for (const x of xs) selection.tap(pointerAt(x, 0, precise, (cell) => ({ x: ROW[cell] ?? 0, y: 0, radius: 9 }), []));
  };
  return {
    view,
    selection,
    played,
    tap: (...xs: number[]) => press(false, xs),
    click: (...xs: number[]) => press(true, xs),
  };
}

test("a finger hits a target from well beside it, but moves only with the second tap", () => {
  const { selection, played, tap } = board();
  tap(0, 122);
  expect([selection.aim, played]).toEqual([LONE, []]);
  tap(90);
  expect(played).toEqual([`${ROOK}-${LONE}`]);
});

test("where targets crowd, taps go from one to the next and never move", () => {
  const { selection, played, tap } = board();
  tap(0, 199, 199);
  expect([selection.aim, played]).toEqual([BEHIND, []]);
  selection.confirm();
  expect(played).toEqual([`${ROOK}-${BEHIND}`]);
});

test("a mouse moves at once, unless it is in doubt", () => {
  const { played, click } = board();
  click(0, 201);
  expect(played).toEqual([]);
  click(100);
  expect(played).toEqual([`${ROOK}-${LONE}`]);
});

test("an opponent's piece is only to look at", () => {
  const { selection, played, click } = board();
  click(300);
  expect([selection.targets, selection.movable]).toEqual([["S5.200"], false]);
  click(400, 400);
  expect(played).toEqual([]);
});

test("a piece stays picked while others move, until it is taken", () => {
  const { view, selection, tap } = board();
  tap(0, 100);
  selection.refresh();
  expect([selection.piece, selection.aim]).toEqual([ROOK, null]);
  Object.assign(view, { last_move: { to: ROOK } });
  selection.refresh();
  expect(selection.piece).toBeNull();
});

test("only the targets that a narrowing leaves can be aimed at, until another piece is picked", () => {
  const { selection, played, tap, click } = board();
  tap(0);
  selection.narrow("safe");
  expect([selection.targets, selection.isTarget(LONE)]).toEqual([[FRONT, BEHIND], false]);
  selection.narrow("checks");
  click(202);
  expect([played, selection.narrowing]).toEqual([[`${ROOK}-${FRONT}`], "all"]);
  tap(0);
  selection.narrow("checks");
  tap(300);
  expect(selection.targets).toEqual(["S5.200"]);
});
