import { expect, test } from "vitest";
import { lineOf } from "./line";
import { PLAYER_COUNTS, seatTips, withRules } from "./seating";

test("the inventor seats the same tips in another order", () => {
  for (const players of PLAYER_COUNTS) {
    expect(seatTips(players, ["inventor"]).toSorted()).toEqual(seatTips(players, []).toSorted());
  }
  expect(seatTips(3, ["inventor"])).toEqual([4, 3, 2]);
});

test("an army stays with its tip when the rules change the seating", () => {
  const board = { "S2.000": "K0", "S3.000": "K1", "S4.000": "K2" };
  const view = { players: 3, rules: [], tips: [2, 3, 4], turn: 0, quiet: null, board };
  const changed = withRules(view, ["inventor"]);
  expect(lineOf(changed)).toBe("players=3 rules=inventor turn=purple quiet=- blue=KS4.000 red=KS3.000 purple=KS2.000");
  expect(withRules(changed, [])).toEqual(view);
});
