import { expect, test } from "vitest";
import { along, CELLS, cellAround, cellAt, coordinates, fold, middle, stepped, stride, trackOf } from "./geometry";

test("a cell is named by its tip and its distances from there", () => {
  expect(cellAt([6, 5, 3])).toBe("S2.123");
  expect(new Set(CELLS).size).toBe(512);
  expect(CELLS.map((cell) => cellAt(coordinates(cell)))).toEqual(CELLS);
});

test("the cube's corners fold to tips, its edges' middles to grooves and its faces' middles to hollows", () => {
  expect(fold([8, 8, 8])).toEqual([1, 1, 1]);
  expect(fold([8, 8, 4])).toEqual([0.5, 0.5, 0]);
  expect(fold([8, 4, 4])).toEqual([1, 0, 0]);
});

test("a point of the star leads back to its cell, and one outside to none", () => {
  expect(CELLS.map((cell) => cellAround(fold(middle(cell))))).toEqual(CELLS);
  expect(cellAround([0.9, 0.9, 0])).toBeNull();
});

test("a step stops at the board's edge", () => {
  expect(stepped("S1.300", [1, 0, 0])).toBe("S8.300");
  expect(stepped("S1.300", [0, -1, 0])).toBe("S1.300");
});

test("a nightrider's move is a repeated leap", () => {
  expect(stride("S1.000", "S8.130")).toEqual({ step: [2, 1, 0], count: 3 });
});

test("only a path that changes its step goes through the centre", () => {
  const bent = trackOf(["S1.222", "S1.333", "S2.333", "S2.222"]);
  expect(along(bent, 0.5)).toEqual([4, 4, 4]);
  expect(trackOf(["S1.200", "S1.300", "S8.300"]).wormhole).toBe(false);
});
