import { afterEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Army, Reason } from "../model/types";
import { explained } from "./words";

const armies: Army[] = [
  { name: "Ada", colour: "blue", mine: true },
  { name: "Kraki", colour: "green" },
];
const forked: Reason = {
  kind: "loss",
  seat: 0,
  step: 3,
  moves: 2,
  gain: -5,
  net: -2,
  forced: false,
  move: {
    type: "move",
    seat: 1,
    piece: "N",
    from: "S1.210",
    to: "S8.320",
    path: ["S1.210", "S8.320"],
    captured: { seat: 0, piece: "R" },
    promoted: false,
  },
  cause: { tactic: "fork", other: { seat: 0, piece: "K", cell: "S1.000" }, weakness: "cheaper" },
};

afterEach(() => {
  language.value = "en";
});

test("a loss that takes two moves is only said to be possible, with its cause and its balance", () => {
  expect(explained(forked, armies)).toEqual({
    headline: "Green knight could take your rook in 2 moves.",
    detail:
      "A fork: your king is attacked at the same time. Its guard is little help, since the attacker is worth less. " +
      "In this line that costs 2 points in all.",
  });
});

test("a loss that has happened is told in the past, and German declines the pieces", () => {
  language.value = "de";
  expect(explained(forked, armies, true).headline).toBe("Grüner Springer hat deinen Turm geschlagen.");
});

test("a mate is called forced only if it is proved", () => {
  const mate: Reason = { ...forked, kind: "mate", cause: null };
  expect(explained(mate, armies).headline).toBe("Green knight could mate your king in 2 moves.");
  expect(explained({ ...mate, forced: true }, armies).headline).toContain("a forced mate in 2 moves");
});
