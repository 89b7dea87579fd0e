import { RIDES_REMEMBERED } from "../model/types";
import { usualPace, usualPocketKm } from "../plan/pace";
import { allRides, readEntries } from "../storage/database";
import type { Session } from "./session.svelte";

/** A ride with fewer moves or metres was a trial. */
const MIN_RIDE = { moves: 3, metres: 3000 };

export async function calibrate(session: Session): Promise<void> {
  if (session.ride.head.map?.practice) return;
  const real = (await allRides()).filter(({ status, head }) => status.phase === "done" && !head.map?.practice);
  const records = real
    .slice(0, RIDES_REMEMBERED)
    .map(async ({ id, head }) => ({ ...head, entries: await readEntries(id) }));
  usualPace.value = await session.pace(await Promise.all(records));

  const pocket = real.filter(
    ({ map, status }) => !map && status.moves >= MIN_RIDE.moves && status.metres >= MIN_RIDE.metres,
  );
  const total = (key: "moves" | "metres") =>
    pocket.slice(0, RIDES_REMEMBERED).reduce((sum, { status }) => sum + status[key], 0);
  usualPocketKm.value = pocket.length && total("metres") / 1000 / total("moves");
}
