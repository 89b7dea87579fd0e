import { RIDES_REMEMBERED } from "../model/types";
import { usualPace, usualPocketKm } from "../plan/pace";
import { allRides, readEntries } from "../storage/database";
import type { Session } from "./session.svelte";

/** A ride with fewer moves or metres was a trial. */
const MIN_RIDE = { moves: 3, metres: 3000 };

export async function calibrate(session: Session): Promise<void> {
  // Early rules would refuse the settings of later rides.
  if (session.ride.head.map?.practice || session.hasEarlyRules) return;
  const real = (await allRides()).filter(({ status, head }) => status.phase === "done" && !head.map?.practice);
  const records = await Promise.all(
    real.slice(0, RIDES_REMEMBERED).map(async ({ id, head }) => ({ ...head, entries: await readEntries(id) })),
  );
  usualPace.value = await session.pace(records);

  const pocket = records
    .filter(({ map }) => !map)
    // Just before its end a ride still has the way home that nobody counted.
    .flatMap(({ entries }) => entries.at(-2)?.status ?? [])
    .filter(({ moves, metres }) => moves >= MIN_RIDE.moves && metres >= MIN_RIDE.metres);
  const km = pocket.reduce((sum, { metres, home_metres }) => sum + metres + home_metres, 0) / 1000;
  usualPocketKm.value = pocket.length && km / pocket.reduce((sum, { moves }) => sum + moves, 0);
}
