import { beforeEach, expect, test } from "vitest";
import { keepOwnPuzzle, MOST_OWN_PUZZLES, markOwnSolved, ownPuzzles } from "./own";

function keep(position: string, solution = ["S1.111-S1.211"]) {
  const moment = { position, waiting: [], lapses: [] };
  keepOwnPuzzle({ moment, played: "S1.111-S1.121", solution, armies: [], tableId: "table" });
}

const positions = () => ownPuzzles.value.map((own) => own.moment.position);

beforeEach(() => {
  ownPuzzles.value = [];
});

test("a position is kept once, the newest first, and not without a better move", () => {
  for (const position of ["a", "b", "a"]) keep(position);
  keep("c", []);
  expect(positions()).toEqual(["b", "a"]);
});

test("past the limit a solved puzzle goes first, and then the oldest", () => {
  for (let number = 0; number < MOST_OWN_PUZZLES; number++) keep(`${number}`);
  markOwnSolved("7");
  keep("new");
  expect(positions()).toContain("0");
  expect(positions()).not.toContain("7");
  keep("newer");
  expect(positions()).not.toContain("0");
  expect(positions()).toHaveLength(MOST_OWN_PUZZLES);
});
