import { expect, test } from "vitest";
import type { Setup } from "../../table/board-ui";
import type { Options } from "../model/types";
import { minutes } from "./duration";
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
  applyPreset(setup, "standard");
  expect(setup).toEqual({ ...tough(), options: { rules: [], hints: false } });
});

test("a game is expected to take longer without a clock, and longer still with elimination", () => {
  const unhurried: Setup<Options> = { ...tough(), clock: { kind: "none" } };
  expect(minutes(unhurried)).toBeGreaterThan(minutes(tough()));
  expect(minutes({ ...unhurried, options: { rules: ["elimination"] } })).toBeGreaterThan(minutes(unhurried));
});
