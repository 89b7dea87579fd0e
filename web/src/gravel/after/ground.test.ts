import { expect, test } from "vitest";
import type { Point } from "../model/types";
import { Ground } from "./ground";

const track = (...spots: Point[]) => spots.map(([east, north]): Point => [50 + north / 111_195, 9 + east / 71_474]);

test("a way is new once, in whichever direction it is ridden and however its points lie", () => {
  const ground = new Ground();
  const outAndBack = ground.add(track([0, 0], [0, 2000], [0, 0]));
  expect([outAndBack.metres / 1000, outAndBack.fresh / 1000]).toEqual([expect.closeTo(4), expect.closeTo(2, 0.8)]);
  expect(ground.add(track([5, 1900], [-5, 700], [0, 100])).fresh).toBe(0);
});

test("a way that runs beside a known one, or crosses it, is new", () => {
  const ground = new Ground();
  ground.add(track([0, 0], [0, 2000]));
  expect(ground.add(track([60, 0], [60, 2000])).fresh).toBeCloseTo(2000, 0);
  expect(ground.add(track([-1000, 500], [1000, 500])).fresh).toBeGreaterThan(1880);
});
