import { expect, test } from "vitest";
import { language } from "../../lib/i18n";
import { colouredName, tellMove } from "./telling";
import type { Army, Effect } from "./types";

const ARMIES: Army[] = [
  { name: "Ada", colour: "blue", mine: true },
  { name: "Ben", colour: "green" },
];
const CAPTURE = { type: "move", seat: 1, piece: "U", to: "S1.100", captured: { seat: 0, piece: "Q" } } as Effect;

test("a move says who took what, and speaks of your piece only where one army is yours", () => {
  language.value = "en";
  expect(tellMove([CAPTURE, { type: "check", seat: 0 }], ARMIES)).toBe("Green unicorn takes your queen: check");
  const shared = ARMIES.map((army) => ({ ...army, mine: true }));
  expect(tellMove([CAPTURE], shared)).toBe("Green unicorn takes blue queen");
});

test("German declines the colour and the pawn", () => {
  language.value = "de";
  expect(tellMove([CAPTURE], ARMIES)).toBe("Grünes Einhorn schlägt deine Dame");
  expect([
    colouredName("P", "red", "object"),
    colouredName("Q", "orange", "by"),
    colouredName("R", "pink"),
    colouredName("R", null),
    colouredName("U", null, "object"),
    colouredName("P", null, "by"),
  ]).toEqual(["roten Bauern", "orangefarbener Dame", "rosa Turm", "dein Turm", "dein Einhorn", "deinem Bauern"]);
});
