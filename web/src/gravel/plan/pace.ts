import { Stored } from "../../shell/stored.svelte";
import type { Session } from "../ride/session.svelte";
import { allRides, readEntries } from "../storage/database";

/** The rules look at no more than this many. */
const RIDES = 10;

/** The pace of the rides led from this device, in km/h. */
export const usualPace = new Stored("gravel.pace", 16);

export async function calibratePace(session: Session): Promise<void> {
  if (session.ride.head.map?.practice) return;
  const real = (await allRides()).filter(({ status, head }) => status.phase === "done" && !head.map?.practice);
  const records = real.slice(0, RIDES).map(async ({ id, head }) => ({ ...head, entries: await readEntries(id) }));
  usualPace.value = await session.pace(await Promise.all(records));
}
