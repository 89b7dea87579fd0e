import { expect, test } from "vitest";
import { PAPER } from "../model/paper";
import type { Effect, RaceMove } from "../model/types";
import { pointOf } from "./pointing";
import { brakingFrom, stopsOf, type Trail, trailOf } from "./trail";

const log = (...effects: Effect[]): RaceMove[] => [{ seq: 1, kind: "action", seat: 0, action: "", effects }];

test("a trail gives each second's velocity and acceleration, through a crash and the missed turn", () => {
  const trail = trailOf(
    log(
      { type: "start", seat: 0, to: [0, 0] },
      { type: "start", seat: 1, to: [0, 1] },
      { type: "move", seat: 0, from: [0, 0], to: [1, 1], acceleration: [1, 1] },
      { type: "move", seat: 0, from: [1, 1], to: [3, 2], acceleration: [1, 0] },
      { type: "off", seat: 0, at: [2, 1.5] },
      { type: "recover", seat: 0, to: [2, 1] },
      { type: "wait", seat: 0 },
    ),
    0,
  );
  expect(stopsOf(trail).join(" ")).toBe("0,0 1,1 2,1 2,1");
  expect(trail.seconds.map(({ velocity }) => velocity).join(" ")).toBe("1,1 0,0 0,0");
  expect(trail.seconds.map(({ acceleration }) => acceleration).join(" ")).toBe("1,1 -1,-1 0,0");
  expect(trail.strokes.at(-1)?.[1]).toEqual([2, 1.5]);
});

const rows = ({ seconds }: Trail) =>
  seconds.map(({ time, velocity, acceleration, incidents }) => [time, velocity, acceleration, ...incidents].join(" "));

test("after a hit both cars have the velocities that the rules gave them, and the hit is marked", () => {
  const swap = log(
    { type: "start", seat: 0, to: [0, 0] },
    { type: "start", seat: 1, to: [1, 0] },
    { type: "move", seat: 0, from: [0, 0], to: [0, 0], acceleration: [0, 0] },
    {
      type: "hit",
      seat: 0,
      other: 1,
      at: [1, 0],
      velocities: [
        [0, 0],
        [1, 0],
      ],
    },
    { type: "move", seat: 1, from: [1, 0], to: [3, 0], acceleration: [1, 0] },
  );
  expect(rows(trailOf(swap, 0))).toEqual(["1 0,0 0,0 hit"]);
  expect(rows(trailOf(swap, 1))).toEqual(["0 1,0 1,0 hit", "1 2,0 1,0"]);
  expect(stopsOf(trailOf(swap, 1)).join(" ")).toBe("1,0 3,0");
});

test("a car that has to restart is at rest where it came back, at once and after its next move", () => {
  const back: Effect[] = [
    { type: "move", seat: 0, from: [0, 0], to: [0, -1], acceleration: [0, -1] },
    { type: "off", seat: 0, at: [0, -0.5] },
    { type: "move", seat: 0, from: [0, -1], to: [0, -1], acceleration: [0, 1] },
    { type: "move", seat: 0, from: [0, -1], to: [-1, 0], acceleration: [-1, 1] },
    { type: "return", seat: 0 },
  ];
  const atRest = ["1 0,-1 0,-1 off", "2 0,0 0,1 off", "3 0,0 0,0 return"];
  expect(rows(trailOf(log(...back), 0, [0, 0]))).toEqual(atRest);
  const onward = log(...back, { type: "move", seat: 0, from: [-1, 0], to: [0, 0], acceleration: [1, 0] });
  expect(rows(trailOf(onward, 0, [1, 0]))).toEqual([...atRest, "4 1,0 1,0"]);
});

test("braking takes longer with four neighbours than with eight", () => {
  expect(brakingFrom(PAPER.square, [0, 0], [3, -2], 8).join(" ")).toBe("2,-1 3,-1");
  expect(brakingFrom(PAPER.square, [0, 0], [3, -2], 4)).toHaveLength(4);
  expect(brakingFrom(PAPER.square, [0, 0], [1, 1], 8)).toEqual([]);
});

test("on hexagons a car brakes by one of the six steps", () => {
  expect(brakingFrom(PAPER.hex, [0, 0], [3, -3], 8).join(" ")).toBe("2,-2 3,-3");
  expect(brakingFrom(PAPER.hex, [0, 0], [2, 2], 8)).toHaveLength(3);
  expect(brakingFrom(PAPER.hex, [0, 0], [3, -3], 4)).toHaveLength(5);
});

test("only a grid point near the track can be pointed at", () => {
  const places = ["3,-1", "3,99", "e4", "1,2,3", ""];
  const points = places.map((place) => pointOf(PAPER.square, place, { min: [0, -5], max: [9, 9] }));
  expect(points).toEqual([[3, -1], null, null, null, null]);
});
