import { expect, test } from "vitest";
import type { Setup } from "../../table/board-ui";
import type { Options } from "../model/types";
import { minutes, usualRounds } from "./duration";
import { applyPreset, presetOf } from "./presets";

function tough(): Setup<Options> {
  return {
    options: { rules: ["wormhole"] },
    seats: [{ kind: "local" }, { kind: "local" }, { kind: "bot", level: "master" }],
    clock: { kind: "move", seconds: 10 },
  };
}

test("the Family preset softens the rules, the computers and the clock", () => {
  const setup = tough();
  expect(presetOf(setup)).toBeNull();
  applyPreset(setup, "family");
  expect(setup).toEqual({
    options: { rules: ["help-duty", "late-promotion"], hints: true },
    seats: [{ kind: "local" }, { kind: "local" }, { kind: "bot", level: "easy" }],
    clock: { kind: "none" },
  });
  expect(presetOf(setup)).toBe("family");
});

test("the Original preset changes only the rules", () => {
  const setup = tough();
  applyPreset(setup, "original");
  expect(setup).toEqual({ ...tough(), options: { rules: ["inventor"], hints: false } });
  expect(presetOf(setup)).toBe("original");
});

test("a game is expected to take longer without a clock, and longer still with elimination", () => {
  const unhurried: Setup<Options> = { ...tough(), clock: { kind: "none" } };
  expect(minutes(unhurried)).toBeGreaterThan(minutes(tough()));
  expect(minutes({ ...unhurried, options: { rules: ["elimination"] } })).toBeGreaterThan(minutes(unhurried));
});

test("a short game among people fits into 45 minutes, however many they are", () => {
  for (let players = 2; players <= 8; players++) {
    const seats: Setup["seats"] = Array.from({ length: players }, () => ({ kind: "local" }));
    expect(minutes({ options: { rules: ["elimination"], rounds: usualRounds(players) }, seats })).toBeLessThanOrEqual(
      45,
    );
  }
});

test("a limit is reckoned with all its extra rounds, also where a mate usually comes sooner", () => {
  const seats: Setup["seats"] = Array.from({ length: 8 }, () => ({ kind: "local" }));
  expect(minutes({ options: { rounds: 15 }, seats })).toBe((18 * 8 * 25) / 60);
});
