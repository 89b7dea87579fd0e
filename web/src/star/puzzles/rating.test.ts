import { beforeEach, expect, test } from "vitest";
import { rate, standing } from "./rating";

beforeEach(() => {
  standing.value = { rating: 700, seen: [], solved: 0 };
});

test("a puzzle counts once, so solving it after a miss wins nothing back", () => {
  expect(rate({ id: "a", rating: 700 }, false)).toBe(-64);
  rate({ id: "b", rating: 636 }, true);
  expect(rate({ id: "a", rating: 700 }, true)).toBeNull();
  expect(standing.value).toEqual({ rating: 696, seen: ["b", "a"], solved: 1 });
});

test.each([400, 1300])("twenty puzzles lead to within 100 of the %i up to which somebody solves them", (strength) => {
  for (let number = 0; number < 20; number++) {
    const { rating } = standing.value;
    rate({ id: `${number}`, rating }, rating <= strength);
  }
  expect(Math.abs(standing.value.rating - strength)).toBeLessThan(100);
});

test("a rating does not fall below 100", () => {
  for (let number = 0; number < 30; number++) rate({ id: `${number}`, rating: 0 }, false);
  expect(standing.value.rating).toBe(100);
});
