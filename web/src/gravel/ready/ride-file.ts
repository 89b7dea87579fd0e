/** The ride file: a ride with its pack, as `docs/offline.md` describes it. */
import { send } from "../../lib/api/http";
import { ensurePlayer } from "../../lib/api/identity.svelte";
import { base64, fromBase64 } from "../../lib/bytes";
import { download, fileStem } from "../../lib/device/download";
import { damaged, readJson, saveJson } from "../../lib/device/json-file";
import { saveAppOffline } from "../../lib/device/offline.svelte";
import { navigate } from "../../lib/router.svelte";
import { canonical, goesOn } from "../../lib/storage/merging";
import { t } from "../locales";
import { mapPath } from "../maps/served";
import { PRACTICE, type RideRecord } from "../model/types";
import { continueRide } from "../plan/create";
import { allRides, type RideKeys, readEntries, readKit, type StoredRide } from "../storage/database";
import { rideTitle } from "../ui/title";

const FORMAT = { name: "zugwerk-ride", version: 1, megabytes: 150 };
const KEY = /^[\w-]{16,64}$/;

interface RideFile extends RideKeys {
  map: string | null;
  meets: number | null;
  record: RideRecord;
  /** In Base64; null in pocket mode. */
  pack: string | null;
}

export async function saveRideFile({ id, code, secret, map, meets, head }: StoredRide): Promise<void> {
  const [entries, kit] = await Promise.all([readEntries(id), readKit(id)]);
  const pack = kit?.pack ? base64(kit.pack) : null;
  const content: RideFile = { id, code, secret, map, meets, record: { ...head, entries }, pack };
  saveJson(`${fileStem(rideTitle(head)) || "gravel"}.gravelride`, FORMAT, content);
}

/** The static site, with the part of the map that the ride can reach. */
export async function saveSite({ map, head }: StoredRide): Promise<void> {
  await ensurePlayer();
  const response = await send("POST", `${mapPath(map ?? PRACTICE)}/site`, { settings: head.settings });
  download("zugwerk-site.zip", await response.blob());
}

/**
 * Store the ride of a ride file, with `show` go to it, and return null. A save file has no pack to ride on: its record is
 * returned, for the rules to check.
 */
export async function openRideFile(file: File, { show }: { show: boolean }): Promise<RideRecord | null> {
  const { content, isOurs } = await readJson(file, FORMAT);
  if (!isOurs) {
    if (content instanceof Object) return content as RideRecord;
    throw new Error(t("error.gravel-bad-record"));
  }
  const { id, code, secret, map, meets, record, pack } = checked(content as RideFile, file);
  const mapPack = map === null ? null : { map, pack: Promise.resolve(decoded(pack ?? "", file)) };
  const known = await versionsHere(record, id);
  // A ride that has gone another way here stays, and the file's stands beside it.
  const keys = known.differs ? undefined : { id, code, secret };
  if (!known.asFar) await continueRide(record, { mapPack, meets, keys, stay: !show });
  else if (show) navigate(`/gravel/ride/${known.asFar}`);
  void saveAppOffline();
  return null;
}

/** The rules check the record and the pack. */
function checked(content: RideFile, file: File): RideFile {
  const { id, code, secret, map, meets, record, pack } = content;
  const isSound =
    [id, code, secret].every((key) => typeof key === "string" && KEY.test(key)) &&
    (map === null ? pack === null : typeof map === "string" && map.length <= 255 && typeof pack === "string") &&
    (meets === null || (typeof meets === "number" && meets >= 0 && meets <= 1e10)) &&
    Array.isArray(record?.entries);
  if (!isSound) throw damaged(file);
  return content;
}

function decoded(pack: string, file: File): Uint8Array {
  try {
    return fromBase64(pack);
  } catch {
    throw damaged(file);
  }
}

/** The ride on this device that has all of `record`, and whether the one with its `id` has something that it lacks. */
async function versionsHere(record: RideRecord, id: string): Promise<{ asFar?: string; differs: boolean }> {
  const steps = ({ settings, map, entries }: RideRecord) => [[settings, map], ...entries].map(canonical);
  const rides = await allRides();
  const own = rides.find((ride) => ride.id === id);
  if (!own) return { differs: false };
  const stepsOf = async (ride: StoredRide) => steps({ ...ride.head, entries: await readEntries(ride.id) });
  const theirs = steps(record);
  // Among the others may be the copy from when this file was last opened.
  for (const ride of [own, ...rides]) {
    if (goesOn(await stepsOf(ride), theirs)) return { asFar: ride.id, differs: false };
    if (ride === own && goesOn(theirs, await stepsOf(own))) return { differs: false };
  }
  return { differs: true };
}
