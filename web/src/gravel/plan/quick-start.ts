import { ApiError } from "../../lib/api/http";
import { navigate } from "../../lib/router.svelte";
import type { MapSource } from "../map/source";
import { mapNames, openMap } from "../maps/open";
import { PRACTICE, type Settings } from "../model/types";
import { startPythonEarly } from "../rules/python";
import { beginRide } from "./create";
import { habits, lastPlan, liesOn, PROPOSED } from "./draft.svelte";

const PRACTICE_KM = 30;

/** A ride with no questions asked: where the last was planned, else in the middle of a map. */
export async function quickStart(): Promise<void> {
  startPythonEarly();
  const names = await mapNames().catch((error) => {
    if (error instanceof ApiError && ["unreachable", "gravel-no-packs"].includes(error.code)) return null;
    throw error;
  });
  if (!names) return navigate("/gravel/pocket");
  const last = lastPlan.value;
  const again = last.map !== PRACTICE && names.find((name) => name === last.map);
  const map = await openMap(again || (names[0] as string));
  const middle = { start: map.start, ...PROPOSED };
  try {
    if (!again || !liesOn(map, last.settings)) return await begin(map, middle);
    await begin(map, habits()).catch((error) => {
      // An update may have taken the ways around the last start.
      if (error instanceof ApiError && error.code.startsWith("gravel-")) return begin(map, middle);
      throw error;
    });
  } finally {
    map.close();
  }
}

async function begin(map: MapSource, place: Partial<Settings>): Promise<void> {
  const settings = { ...place, total_km: map.practice ? PRACTICE_KM : lastPlan.value.wish };
  await beginRide(settings, { mapPack: { map: map.name, pack: map.pack(settings) }, meets: null });
}
