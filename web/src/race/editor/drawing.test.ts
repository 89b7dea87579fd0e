import { beforeEach, expect, test } from "vitest";
import { PAPER } from "../model/paper";
import type { DrawnTrack } from "../model/types";
import { cross, type Line, length, minus, type Point } from "../model/vector";
import { draftOf, missing, trackOf } from "./draft";
import { Drawing, type Tool } from "./drawing.svelte";
import { edges } from "./geometry";
import { onPaper, turnedRound } from "./lines";

let drawing: Drawing;
beforeEach(() => {
  drawing = new Drawing(() => 20);
});

function drag(tool: Tool, ...stroke: Point[]) {
  drawing.tool = tool;
  drawing.down(stroke[0] as Point);
  for (const point of stroke) drawing.move(point);
  drawing.up(stroke.at(-1) as Point, true);
}

function tap(tool: Tool, ...points: Point[]) {
  drawing.tool = tool;
  for (const point of points) {
    drawing.down(point);
    drawing.up(point, false);
  }
}

/** Around the origin, from one share of a full turn to another, drifting outwards as a hand does. */
function arc(radius: number, from = 0, to = 1, drift = 0): Point[] {
  return Array.from({ length: 61 }, (_, index) => {
    const [angle, reach] = [2 * Math.PI * (from + ((to - from) * index) / 60), radius + drift * Math.sin(index / 9)];
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

function drawRing() {
  drag("freehand", ...arc(12));
  drag("freehand", ...arc(6));
}

test("a gate is not drawn on top of another", () => {
  drawRing();
  tap("start", [0, -9]);
  tap("gate", [0, 9], [0.2, 9.2], [9, 0]);
  expect(drawing.draft.gates).toHaveLength(2);
});

test("two closed lines and a tap make a circuit that runs anticlockwise", () => {
  drawRing();
  expect([missing(drawing.draft), drawing.tool]).toEqual(["start", "start"]);
  tap("start", [0.2, -9]);
  const [inner, outer] = trackOf(drawing.draft)?.start ?? [];
  expect([inner?.[0], Math.round(inner?.[1] ?? 0), Math.round(outer?.[1] ?? 0)]).toEqual([0, -6, -12]);
});

test("the inner border may be drawn before the outer", () => {
  drag("freehand", ...arc(6));
  drag("freehand", ...arc(12));
  expect(drawing.draft.loops.map(([corner]) => corner?.[0])).toEqual([12, 6]);
});

test("a border may be drawn in several strokes, in either direction", () => {
  drag("freehand", ...arc(12, 0, 0.5));
  expect(missing(drawing.draft)).toBe("closing");
  drag("freehand", ...arc(12, 1, 0.5));
  expect([drawing.draft.loops.length, drawing.draft.pieces]).toEqual([1, []]);
});

test("a stroke that overshoots its beginning still closes", () => {
  drag("freehand", ...arc(12, 0, 1.1, 0.3));
  expect([drawing.draft.loops.length, drawing.draft.pieces]).toEqual([1, []]);
});

test("the ruler draws only lines of 45° and 90° between grid points", () => {
  tap("ruler", [0.2, 0.1], [10.3, 1.2], [14.1, 4.6], [13.6, 11], [3, 12], [0.1, 0.2]);
  const sides = edges(drawing.draft.loops[0] ?? []).map(([from, to]) => minus(to, from).map(Math.abs));
  expect(sides.length).toBeGreaterThan(4);
  for (const [x, y] of sides) expect(Number.isInteger(x) && (x === 0 || y === 0 || x === y)).toBe(true);
});

test("on an open track, start, gate and finish all face the way from the start to the finish", () => {
  drawing.change({ ...drawing.draft, open: true });
  drag("ruler", [0, 0], [30, 0]);
  drag("ruler", [0, 6], [30, 6]);
  drawing.close();
  tap("start", [25, 3]);
  tap("finish", [5, 3]);
  tap("gate", [15, 3]);
  const leftEnds = ({ start, gates, finish } = drawing.draft) => [start, ...gates, finish].map((line) => line?.[0]);
  expect(leftEnds()).toEqual([25, 15, 5].map((x) => [x, 0]));
  expect(leftEnds(turnedRound(drawing.draft))).toEqual([5, 15, 25].map((x) => [x, 6]));
});

test("the eraser takes what is nearest, and undo and redo go through every step", () => {
  drawRing();
  tap("start", [0, -9]);
  const whole = drawing.draft;
  tap("erase", [0, -9]);
  expect([drawing.draft.start, drawing.draft.loops.length]).toEqual([null, 2]);
  drawing.undo();
  expect(drawing.draft).toBe(whole);
  drawing.undo();
  drawing.undo();
  expect(missing(drawing.draft)).toBe("island");
  drawing.redo();
  drawing.redo();
  expect(drawing.draft).toBe(whole);
});

test("on hexagons the ruler joins centres in steps of 30°, and the start line runs through centres", () => {
  drawing.change(onPaper({ ...drawing.draft, open: true }, "hex"));
  tap("ruler", [0.2, 0.1], [20.3, 1.2], [24.1, 6.6], [24, 13], [3, 12], [0.1, 0.2]);
  tap("start", [6, 5]);
  tap("finish", [19, 5]);
  const { paper, outline = [], start = [] } = trackOf(drawing.draft) ?? {};
  expect([paper, outline.length > 4, outline.flat().every(Number.isInteger)]).toEqual(["hex", true, true]);
  for (const side of edges(outline)) expect(PAPER.hex.axes.some((axis) => !cross(axis, minus(...side)))).toBe(true);
  const [a, b] = start as Line;
  expect(cross(minus(b, a), minus(PAPER.hex.pointAt([6, 5]), a))).toBeCloseTo(0, 9);
});

test("a drawing keeps its shape and its direction on the other paper, and comes back from its file as it was", () => {
  drawRing();
  tap("start", [0.2, -9]);
  const hexagonal = onPaper(drawing.draft, "hex");
  expect(hexagonal.loops).toBe(drawing.draft.loops);
  expect(hexagonal.start?.map((end) => Math.round(length(end)))).toEqual([6, 12]);
  const track = trackOf(hexagonal) as DrawnTrack;
  expect(trackOf(draftOf(track))).toEqual(track);
});
