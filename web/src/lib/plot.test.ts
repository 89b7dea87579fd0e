import { expect, test } from "vitest";
import { steps, ticks } from "./plot";

test("the ticks are round and enclose the values", () => {
  expect(ticks(3, 68)).toEqual([0, 20, 40, 60, 80]);
  expect(ticks(-27, -24)).toEqual([-27, -26, -25, -24]);
});

test("a game in which nothing changed still has a scale", () => {
  expect(ticks(47, 47)).toEqual([47, 48]);
});

test("a line begins at its first value and ends where its player is out", () => {
  const same = (value: number) => value;
  expect(steps([null, 5, 5, 3, null, null], same, same)).toBe("M1.0 5.0H3.0V3.0H4.0");
});
