/** What the log says that a car has done. */
import type { RaceMove } from "../model/types";
import { type Line, minus, type Point } from "../model/vector";

/** One second of a car's race. */
export interface Second {
  /** Where the car stands after it. */
  point: Point;
  velocity: Point;
  /** The change from the second before, by steering or by a crash. */
  acceleration: Point;
  incident?: "hit" | "off" | "wait" | "halt";
}

export interface Trail {
  start: Point | null;
  seconds: Second[];
  strokes: Line[];
  /** From where the car left the track to where it was put back. */
  tows: Line[];
  crashes: Point[];
}

const REST: Point = [0, 0];

export function trailOf(moves: readonly RaceMove[], seat: number): Trail {
  const trail: Trail = { start: null, seconds: [], strokes: [], tows: [], crashes: [] };
  const { seconds, strokes, tows, crashes } = trail;

  function pass(point: Point, velocity: Point, incident?: Second["incident"]) {
    seconds.push({ point, velocity, acceleration: minus(velocity, seconds.at(-1)?.velocity ?? REST), incident });
  }

  for (const effect of moves.flatMap((move) => move.effects).filter((effect) => effect.seat === seat)) {
    const latest = seconds.at(-1);
    if (effect.type === "start") {
      trail.start = effect.to;
    } else if (effect.type === "move") {
      pass(effect.to, minus(effect.to, effect.from));
      strokes.push([effect.from, effect.to]);
    } else if (effect.type === "wait" || effect.type === "halt") {
      pass(latest?.point ?? trail.start ?? REST, REST, effect.type);
    } else if ((effect.type === "hit" || effect.type === "off") && latest) {
      latest.incident = effect.type;
      crashes.push(effect.at);
    } else if (effect.type === "recover" && latest) {
      const [[from], crash] = [strokes.pop() as Line, crashes.at(-1) as Point];
      strokes.push([from, crash]);
      tows.push([crash, effect.to]);
      latest.point = effect.to;
    }
  }
  return trail;
}

/** Where the car stood at the start, and after each of its moves. */
export function stopsOf({ start, seconds }: Trail): Point[] {
  return [...(start ? [start] : []), ...seconds.map((second) => second.point)];
}

/** The points on which a car stands if it brakes as hard as it can on a dry track, until it is at rest. */
export function brakingFrom(point: Point, velocity: Point, neighbours: 8 | 4): Point[] {
  const stops: Point[] = [];
  let [[x, y], [vx, vy]] = [point, velocity];
  for (;;) {
    const alongX = Math.abs(vx) >= Math.abs(vy);
    if (neighbours === 8 || alongX) vx -= Math.sign(vx);
    if (neighbours === 8 || !alongX) vy -= Math.sign(vy);
    if (!vx && !vy) return stops;
    [x, y] = [x + vx, y + vy];
    stops.push([x, y]);
  }
}
