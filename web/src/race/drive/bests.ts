/** This device's best lone drive on each track, as the points on which the car stood. */
import { checksum } from "../../lib/checksum";
import { Stored } from "../../lib/stored.svelte";
import type { Options } from "../model/types";
import type { Point } from "../model/vector";

const MAX_KEPT = 200;

export interface Bests {
  version: 1;
  drives: [key: string, stops: Point[]][];
}

const bests = new Stored<Bests>("race.bests", { version: 1, drives: [] });

/** The same for two races in which a lone car can drive alike, whatever the track is called. */
export function courseKey({ track, neighbours, oil, touch, shortcuts, laps }: Options): string {
  const shape = Object.entries({ ...track, name: "" }).toSorted(([a], [b]) => a.localeCompare(b, "en"));
  return checksum(JSON.stringify([shape, neighbours, oil, touch, shortcuts, laps]));
}

export function bestDrive(key: string): Point[] | undefined {
  return bests.value.drives.find(([other]) => other === key)?.[1];
}

export function keepIfBest(key: string, stops: Point[]): void {
  if (stops.length >= (bestDrive(key)?.length ?? Infinity)) return;
  const others = bests.value.drives.filter(([other]) => other !== key);
  bests.value = { version: 1, drives: [...others.slice(1 - MAX_KEPT), [key, stops]] };
}
