import { expect, test } from "vitest";
import { merging } from "./merging";

const merge = (name: string, own: unknown, imported: unknown) =>
  merging.values?.[name]?.(own as never, imported as never);
const streak = (day: number, count: number) => ({ solved: day ? `2027-01-${day}` : "", shown: "", count });

test.each([
  [streak(20, 5), streak(22, 2), streak(22, 7)],
  [streak(20, 5), streak(23, 2), streak(23, 2)],
  [streak(20, 2), streak(21, 9), streak(21, 9)],
  [streak(0, 0), streak(21, 3), streak(21, 3)],
])("two streaks are one if they touch", (one, other, both) => {
  expect([merge("star.puzzle-days", one, other), merge("star.puzzle-days", other, one)]).toEqual([both, both]);
});

test("a new device's first puzzle does not replace a settled rating", () => {
  const [fresh, settled] = [
    { rating: 760, seen: ["c"], solved: 1 },
    { rating: 1400, seen: ["a", "b"], solved: 2 },
  ];
  expect(merge("star.puzzle-rating", fresh, settled)).toEqual({ rating: 1400, seen: ["c", "a", "b"], solved: 2 });
});
