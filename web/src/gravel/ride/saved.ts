import { request, token } from "../../lib/api/http";
import { hasServer } from "../../lib/api/site.svelte";
import type { SavedGame } from "../../table/games";
import { t } from "../locales/entry";
import type { Head, Status } from "../model/types";
import { allRides, pendingDeletions, type RideKeys } from "../storage/database";
import { upload } from "../storage/upload.svelte";
import { kilometres } from "../ui/format";
import { rideTitle } from "../ui/title";

/** With a poor signal, the rides on this device must not wait for the server's. */
const TIMEOUT_MILLISECONDS = 1500;

type SavedRide = SavedGame & { keys: RideKeys };

interface Summary {
  id: string;
  code: string;
  name: string;
  map: Head["map"];
  status: Status;
  updated: number;
}

/** The rides on this device, and those that this player has led from others. */
export async function savedRides(): Promise<SavedRide[]> {
  void upload();
  const [own, deleted, uploaded] = await Promise.all([allRides(), pendingDeletions(), uploadedRides()]);
  const known = new Set([...own, ...deleted].map((ride) => ride.id));
  const elsewhere = uploaded.filter((ride) => !known.has(ride.id));
  return [
    ...own.map((ride) => listed(ride, `/gravel/ride/${ride.id}`, rideTitle(ride.head), ride)),
    ...elsewhere.map(({ id, code, name, map, ...ride }) => {
      const path = `/gravel/${ride.status.phase === "done" ? "follow" : "lead"}/${id}?code=${code}`;
      return listed({ id, code, secret: "" }, path, rideTitle({ settings: { name }, map }), ride);
    }),
  ].sort((a, b) => b.updated - a.updated);
}

async function uploadedRides(): Promise<Summary[]> {
  if (!hasServer || !token.value) return [];
  return request<Summary[]>("GET", "gravel/rides", undefined, AbortSignal.timeout(TIMEOUT_MILLISECONDS)).catch(
    () => [],
  );
}

function listed(
  keys: RideKeys,
  path: string,
  title: string,
  { status, updated }: Pick<Summary, "status" | "updated">,
): SavedRide {
  const detail = status.moves
    ? t("saved.ridden", { count: status.moves, km: kilometres(status.metres) })
    : t("saved.ready");
  return { keys, path, title, detail, finished: status.phase === "done", updated };
}
