import type { Point } from "../model/types";
import { allRides, readEntries, type StoredRide } from "../storage/database";
import { Ground, trackOf } from "./ground";

export interface Explored {
  ride: StoredRide;
  track: Point[];
  metres: number;
  /** The metres that were new to this device. */
  fresh: number;
}

/** This device's rides that have a route, in the order in which they were ridden: the real or the practice ones. */
export async function exploredRides(practice: boolean): Promise<Explored[]> {
  const [ground, found] = [new Ground(), [] as Explored[]];
  for (const ride of (await allRides()).reverse()) {
    if (Boolean(ride.head.map?.practice) !== practice) continue;
    const track = trackOf(await readEntries(ride.id));
    if (track.length > 1) found.push({ ride, track, ...ground.add(track) });
  }
  return found;
}
