import { expect, test } from "vitest";
import { tablesFor } from "./words";

test.each([
  [13, 4, false, "1 table of 4 and 3 tables of 3"],
  [14, 8, false, "2 tables of 7"],
  [5, 2, false, "2 tables of 2 and a bye"],
  [8, 4, true, "2 tables of 4"],
  [5, 4, true, "2 tables of 4, with 3 characters"],
])("%i players at tables of %i are told as they will sit", (players, seats, filled, text) => {
  expect(tablesFor(players, seats, filled)).toBe(text);
});
