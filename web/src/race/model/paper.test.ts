import { expect, test } from "vitest";
import { PAPER, ROWS } from "./paper";
import { distance, length, type Point, plus, same } from "./vector";

const papers = [PAPER.square, PAPER.hex, ROWS];

test("the six neighbours on hexagons are each one away", () => {
  expect(PAPER.hex.steps.map((step) => length(PAPER.hex.place(step)).toFixed(9))).toEqual(Array(6).fill("1.000000000"));
});

test.each(papers)("the pad of $name has each step of the rules, where it lies on the sheet", (paper) => {
  const keys = paper.pad.flatMap((step, index) => (step ? [{ step: paper.upright(step), index }] : []));
  expect(paper.steps.filter((step) => keys.some((key) => same(key.step, step)))).toHaveLength(keys.length - 1);
  for (const { step, index } of keys) {
    expect(paper.place(step).map(Math.sign)).toEqual([(index % 3) - 1, 1 - Math.floor(index / 3)]);
  }
});

test.each(papers)("no point of $name is nearer to a place than the one that it is at", (paper) => {
  for (let index = 0; index < 200; index++) {
    const place: Point = [9 * Math.sin(index), 9 * Math.cos(index * 1.7)];
    const gap = (step: Point) => distance(paper.place(plus(paper.pointAt(place), step)), place);
    expect(Math.min(...paper.steps.map(gap))).toBeGreaterThanOrEqual(gap([0, 0]));
  }
});
