import { expect, test } from "vitest";
import { isSecondTap } from "./double-tap";

const first = { x: 100, y: 100, timeStamp: 1000, detail: 1 };

test.each([
  ["a finger that comes down again at once", { x: 110, timeStamp: 1200 }, true, true],
  ["a finger elsewhere", { x: 160, timeStamp: 1200 }, true, false],
  ["a finger after a moment", { timeStamp: 1400 }, true, false],
  ["a double click", { detail: 2, timeStamp: 1300 }, false, true],
  ["a mouse that keeps clicking", { detail: 3, timeStamp: 1600 }, false, false],
  ["the keyboard", { detail: 0, timeStamp: 1100 }, true, false],
])("%s", (_, change, byFinger, dropped) => {
  expect(isSecondTap(first, { ...first, ...change }, byFinger)).toBe(dropped);
});
