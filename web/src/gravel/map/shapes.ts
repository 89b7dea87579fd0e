/** What the pages lay over the map, as the features that `style.ts` draws. */
import type { Feature, LineString } from "geojson";
import { withoutUndone } from "../model/log";
import type { Bounds, Entry, HeatMap, Point, Zone } from "../model/types";

export type Shape = Feature;

export interface Pin {
  kind: "start" | "meeting" | "goal" | "group" | "gps" | "suggestion" | "corner";
  at: Point;
  label: string;
  /** A character or two on its face. */
  text?: string;
  onclick?(): void;
  ondrag?(to: Point): void;
}

const METRES_PER_DEGREE = 111_195;
const CIRCLE_CORNERS = 64;

export const lonLat = ([lat, lon]: Point): [number, number] => [lon, lat];

export function line(kind: string, points: Point[], properties = {}): Shape {
  const geometry: LineString = { type: "LineString", coordinates: points.map(lonLat) };
  return { type: "Feature", properties: { kind, ...properties }, geometry };
}

export function dot(kind: string, at: Point, label = ""): Shape {
  return { type: "Feature", properties: { kind, label }, geometry: { type: "Point", coordinates: lonLat(at) } };
}

export function circle(kind: string, [lat, lon]: Point, metres: number): Shape {
  const degrees = metres / METRES_PER_DEGREE;
  const ring = Array.from({ length: CIRCLE_CORNERS }, (_, corner): Point => {
    const angle = (2 * Math.PI * corner) / CIRCLE_CORNERS;
    return [lat + degrees * Math.cos(angle), lon + (degrees * Math.sin(angle)) / Math.cos((lat * Math.PI) / 180)];
  });
  return area(kind, [ring]);
}

export function area(kind: string, rings: Point[][], properties = {}): Shape {
  const coordinates = rings.map((ring) => [...ring, ...ring.slice(0, 1)].map(lonLat));
  return { type: "Feature", properties: { kind, ...properties }, geometry: { type: "Polygon", coordinates } };
}

/** Two opposite corners of the square that reaches `metres` from `centre`. */
export function around([lat, lon]: Point, metres: number): [Point, Point] {
  const north = metres / METRES_PER_DEGREE;
  const east = north / Math.cos((lat * Math.PI) / 180);
  return [
    [Math.max(-89, lat - north), lon - east],
    [Math.min(89, lat + north), lon + east],
  ];
}

export function isWithin([south, west, north, east]: Bounds, [lat, lon]: Point): boolean {
  return lat >= south && lat <= north && lon >= west && lon <= east;
}

export function heatShapes({ cell_metres, cells }: HeatMap): Shape[] {
  return cells.map(([lat, lon, share]) => {
    const [low, high] = around([lat, lon], cell_metres / 2);
    return area("heat", [[low, [low[0], high[1]], high, [high[0], low[1]]]], { share });
  });
}

/** Near enough for a map: a few parts in a thousand. */
export function metresBetween([lat, lon]: Point, [otherLat, otherLon]: Point): number {
  return METRES_PER_DEGREE * Math.hypot(otherLat - lat, (otherLon - lon) * Math.cos((lat * Math.PI) / 180));
}

export function zoneShapes(zone: Zone): Shape[] {
  if ("centre" in zone) return [circle("zone", zone.centre, zone.radius)];
  const depths = zone.rings.map((ring) => zone.rings.filter((other) => other !== ring && holds(other, ring[0])).length);
  return zone.rings.flatMap((ring, index) => {
    const depth = depths[index] ?? 0;
    const holes = zone.rings.filter((other, at) => depths[at] === depth + 1 && holds(ring, other[0]));
    return depth % 2 ? [] : [area("zone", [ring, ...holes])];
  });
}

function holds(ring: Point[], [lat, lon]: Point = [0, 0]): boolean {
  const crossed = ring.filter(([aLat, aLon], index) => {
    const [bLat, bLon] = ring.at(index - 1) as Point;
    return aLat > lat !== bLat > lat && lon < aLon + ((bLon - aLon) * (lat - aLat)) / (bLat - aLat);
  });
  return crossed.length % 2 === 1;
}

/** The route so far, and where each move was thrown. */
export function routeShapes(entries: Entry[]): Shape[] {
  const points: Point[] = [];
  const throws = new Map<number, Shape>();
  let diceEnd = 0;
  for (const { effects, status } of withoutUndone(entries)) {
    for (const effect of effects) {
      if (effect.type === "rode") points.push(...effect.points);
      // The dice may go on after a part of the way home.
      if (effect.type === "rode" && effect.leg === "dice") diceEnd = points.length;
      if (effect.type === "throw" && effect.kind === "distance" && effect.move && status.position) {
        throws.set(effect.move, dot("throw", status.position, String(effect.move)));
      }
    }
  }
  const home = points.slice(Math.max(0, diceEnd - 1));
  return [line("ridden", points.slice(0, diceEnd)), line("home", home), ...throws.values()];
}
