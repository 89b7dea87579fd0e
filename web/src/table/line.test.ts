import { expect, test } from "vitest";
import { currentLine } from "./line";

test("a takeback removes the moves after the entry that it goes back to, and a draw is no move", () => {
  const kinds = ["action", "action", "lapse", "takeback", "action", "draw"];
  const entries = kinds.map((kind, index) => ({ seq: index + 1, kind, back_to: kind === "takeback" ? 1 : null }));
  expect(currentLine(entries).map((move) => move.seq)).toEqual([1, 5]);
});
