import { expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { RaceScene } from "../model/types";
import { tieBreak } from "./words";

function race(...finishes: [moves: number, beyond: number][]): RaceScene {
  const effects = finishes.map(([moves, beyond], seat) => ({ type: "finish", seat, moves, beyond }));
  const players = [{ name: "Ada" }, { name: "Bo" }];
  return {
    moves: [{ effects }],
    players,
    options: { track: {} },
    state: { cars: [{ owed: 0 }, { owed: 0 }] },
  } as RaceScene;
}

test("a tie in moves is said to be won by getting farther past the line, and nothing else is", () => {
  language.value = "de";
  expect(tieBreak(race([31, 1], [31, 2.5]), [2, 1])).toBe(
    "Bo und Ada brauchten je 31 Züge. Bo kam weiter über die Ziellinie: 2,5 zu 1,0 Kästchen.",
  );
  expect(tieBreak(race([31, 1], [31, 1]), [1, 1])).toBeNull();
  expect(tieBreak(race([30, 2], [31, 1]), [1, 2])).toBeNull();
});
