import { expect, test } from "vitest";
import type { Army, MoveEffect, Threats } from "../model/types";
import type { Situation } from "./compose";
import { remarksOn } from "./remarks";

const armies = [{ colour: "blue", mine: true }, { colour: "green" }, { colour: "red" }] as Army[];
const leap = { type: "move", seat: 1, piece: "N", from: "S1.200", to: "S1.320", captured: null } as MoveEffect;
const board = { "S1.000": "K0", "S1.320": "N1", "S1.300": "R1", "S1.030": "R2", "S5.300": "P1" };

function said(checks: string[][], threats: Threats | null = null, move: MoveEffect | null = leap) {
  const view = { board, checks, last_move: move, notes: checks.map(() => ({ type: "check", seat: 0 })) };
  return remarksOn({ view, armies, threats } as unknown as Situation);
}

test("a discovered check is told with the move, and a third army's check is not", () => {
  expect(said([["S1.300", "S1.000"]]).headline).toBe("Green knight moves: check");
  expect(said([["S1.030", "S1.000"]]).headline).toBe("Green knight moves");
});

test("a pawn that is about to queen is a threat, which does not displace the first tip", () => {
  const threats = { serious: [], parried: [], risky: {}, mates: [], promotions: [["S5.300", "S4.200"]] };
  expect(said([], threats).warning).toBe("Green pawn threatens to become a queen.");
  expect(said([], threats, null).facts).toEqual([expect.stringContaining("Tap any piece")]);
});
