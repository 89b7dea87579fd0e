import { expect, test } from "vitest";
import type { Reason, Verdict, View } from "../model/types";
import { deservesWarning, isAgainstEasy } from "./policy";

const running = { countdown: null, turns_until_material: 600 } as View;

function warns(reason: Partial<Reason>, loss = 9, before = running): boolean {
  const told = { kind: "loss", step: 1, moves: 1, net: -9, forced: false, ...reason };
  return deservesWarning({ grade: "blunder", loss, reason: told } as Verdict, before);
}

test("the coach warns of a piece that is about to be lost, and of a mate in one that is about to be missed", () => {
  expect(warns({})).toBe(true);
  expect(warns({ kind: "missed-mate", step: 0, forced: true })).toBe(true);
});

test("it keeps quiet about a pawn, a far threat, a missed capture, and a loss that no other move avoids", () => {
  expect(warns({ net: -1 })).toBe(false);
  expect(warns({ step: 5, moves: 3 })).toBe(false);
  expect(warns({ kind: "missed-gain", net: 9 })).toBe(false);
  expect(warns({}, 0.3)).toBe(false);
});

test("it does not warn of a reply for which a short game has no turn left", () => {
  expect(warns({}, 9, { countdown: "limit", turns_until_material: 1 } as View)).toBe(false);
});

test("a table is easy if one person plays computers, and all of them are", () => {
  const person = { kind: "local", level: null } as const;
  expect(isAgainstEasy([person, { kind: "bot", level: "easy" }])).toBe(true);
  expect(isAgainstEasy([person, { kind: "bot", level: "easy" }, { kind: "bot", level: "medium" }])).toBe(false);
  expect(isAgainstEasy([person, person])).toBe(false);
  expect(isAgainstEasy([person, person, { kind: "bot", level: "easy" }])).toBe(false);
});
