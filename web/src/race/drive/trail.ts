/** What the log says that a car has done. */
import type { Paper } from "../model/paper";
import type { RaceMove } from "../model/types";
import { type Line, least, length, minus, type Point, plus, same } from "../model/vector";

/** One second of a car's race. */
export interface Second {
  /** From 1. A car that is hit before its first move has a second 0 too. */
  time: number;
  /** Where the car stands after it. */
  point: Point;
  /** What the car goes on with, which after an incident is not the way that it has come. */
  velocity: Point;
  /** The change from the second before: by steering alone, unless there are `incidents`. */
  acceleration: Point;
  incidents: ("hit" | "off" | "return" | "wait" | "halt")[];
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

/** `present` is the car's velocity after the last of the `moves`. */
export function trailOf(moves: readonly RaceMove[], seat: number, present?: Point): Trail {
  const trail: Trail = { start: null, seconds: [], strokes: [], tows: [], crashes: [] };
  const { seconds, strokes, tows, crashes } = trail;
  const before: Second = { time: 0, point: REST, velocity: REST, acceleration: REST, incidents: [] };
  let latest = before;
  let outside = false;

  function pass(point: Point, velocity: Point, ...incidents: Second["incidents"]) {
    latest = { time: latest.time + 1, point, velocity, acceleration: minus(velocity, latest.velocity), incidents };
    seconds.push(latest);
  }

  /** The rules have left the car with this velocity. */
  function settle(velocity: Point) {
    latest.acceleration = plus(latest.acceleration, minus(velocity, latest.velocity));
    latest.velocity = velocity;
  }

  for (const effect of moves.flatMap((move) => move.effects)) {
    if (effect.type === "hit" && (effect.seat === seat || effect.other === seat)) {
      settle(effect.velocities[effect.seat === seat ? 0 : 1] as Point);
      if (!latest.incidents.includes("hit")) latest.incidents.push("hit");
    }
    if (effect.seat !== seat) continue;
    if (effect.type === "start") {
      trail.start = before.point = effect.to;
    } else if (effect.type === "move") {
      const velocity = minus(effect.to, effect.from);
      // The log has no velocity for a car that comes back on the track, but its next move says what it steered from.
      settle(minus(velocity, effect.acceleration));
      pass(effect.to, velocity);
      if (outside) latest.incidents.push("off");
      strokes.push([effect.from, effect.to]);
    } else if (effect.type === "wait" || effect.type === "halt") {
      pass(latest.point, effect.type === "wait" ? latest.velocity : REST, effect.type);
    } else if (effect.type === "hit") {
      crashes.push(effect.at);
    } else if (effect.type === "off") {
      outside = true;
      latest.incidents = ["off"];
      crashes.push(effect.at);
    } else if (effect.type === "return") {
      outside = false;
      latest.incidents = ["return"];
    } else if (effect.type === "recover") {
      const [[from], crash] = [strokes.pop() as Line, crashes.at(-1) as Point];
      strokes.push([from, crash]);
      tows.push([crash, effect.to]);
      outside = false;
      latest.point = effect.to;
      settle(REST);
    }
  }
  if (present) settle(present);
  if (before.incidents.length) seconds.unshift(before);
  return trail;
}

/** Where the car stood at the start, and after each of its moves. */
export function stopsOf({ start, seconds }: Trail): Point[] {
  return [...(start ? [start] : []), ...seconds.filter(({ time }) => time).map(({ point }) => point)];
}

/** The points on which a car stands if it brakes as hard as it can on a dry track, until it is at rest. */
export function brakingFrom(paper: Paper, point: Point, velocity: Point, neighbours: 8 | 4): Point[] {
  const stops: Point[] = [];
  for (let slowed = velocity; !same(slowed, REST); ) {
    const options = paper.steps.slice(0, neighbours).map((step) => plus(slowed, step));
    slowed = least(options, (option) => length(paper.place(option))) as Point;
    stops.push(plus(stops.at(-1) ?? point, slowed));
  }
  return stops.slice(0, -1);
}
