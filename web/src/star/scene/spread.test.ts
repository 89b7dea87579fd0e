import { expect, test } from "vitest";
import { spread } from "./spread";

const BOX = { x: 200, y: 200 };
const heap = (count: number, x: number, y: number) =>
  Array.from({ length: count }, (_, index) => ({ x: x + (index % 5), y: y + (index % 7), radius: 10 }));

test("a heap in a corner comes apart, and stays in the box", () => {
  const placed = spread(heap(20, 5, 5), BOX);
  for (const [index, { x, y }] of placed.entries()) {
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(10);
    for (const other of placed.slice(index + 1)) expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(18.5);
  }
});

test("a disc with room stays where it is, and gives way to an obstacle", () => {
  expect(spread(heap(1, 100, 100), BOX)).toEqual(heap(1, 100, 100));
  expect(spread(heap(1, 100, 100), BOX, heap(1, 95, 100))[0]?.x).toBeCloseTo(115);
});
