import { forgetDrafts } from "../lib/draft.svelte";
import { lastPlan } from "./plan/draft.svelte";
import { allRides, removeRide } from "./storage/database";

/** Delete every ride on this device, and the names and places of the last plan. Else they would be uploaded anew. */
export async function forgetRides(): Promise<void> {
  for (const ride of await allRides()) await removeRide(ride, false);
  forgetDrafts("gravel.");
  lastPlan.value = { ...lastPlan.value, map: null, settings: {} };
}
