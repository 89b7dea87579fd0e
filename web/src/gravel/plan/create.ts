import { randomKey } from "../../lib/bytes";
import { navigate } from "../../lib/router.svelte";
import type { Entry, Head, RideRecord, Settings } from "../model/types";
import { currentRules, Python } from "../rules/python";
import { putRide, type RideKeys } from "../storage/database";
import { uploads } from "../storage/upload.svelte";
import { now } from "../ui/format";

interface RideSetup {
  /** The map's name and the pack cut from it; null for pocket mode. */
  mapPack: { map: string; pack: Promise<Uint8Array> } | null;
  meets: number | null;
  /** Of the ride that this one replaces or continues. */
  keys?: RideKeys;
  /** Store it, and do not go to it. */
  stay?: boolean;
}

let warm: { id: string; python: Python } | null = null;

/** The worker that has just made ride `id`, which spares its page a second start of Python. */
export function takeWorker(id: string): Python | null {
  const taken = warm?.id === id ? warm.python : null;
  if (!taken) warm?.python.close();
  warm = null;
  return taken;
}

/** Store a new ride on this device, and go to it. */
export function beginRide(settings: Partial<Settings>, setup: RideSetup): Promise<void> {
  return storeRide(setup, [], (python) => python.call("begin", { settings }));
}

/** Store a ride that another device has begun, and go on with it. */
export function continueRide(record: RideRecord, setup: RideSetup): Promise<void> {
  return storeRide(setup, record.entries, async (python) => {
    await python.call("open", { record, now: now() });
    const head = { ...record, entries: [], result: null };
    return head;
  });
}

async function storeRide(
  { mapPack, meets, keys, stay }: RideSetup,
  entries: Entry[],
  load: (python: Python) => Promise<Head>,
) {
  const [rules, pack] = await Promise.all([currentRules(), mapPack?.pack ?? null]);
  const { id, code, secret } = keys ?? { id: randomKey(), code: randomKey(), secret: randomKey() };
  const python = new Python(rules, pack);
  try {
    const head = await load(python);
    const [made, count] = [Date.now() / 1000, entries.length];
    const progress = {
      status: entries.at(-1)?.status ?? head.beginning,
      count,
      uploaded: count || null,
      refused: null,
    };
    await putRide(
      { id, code, secret, head, map: mapPack?.map ?? null, meets, made, updated: made, ...progress },
      { rules, pack },
      entries,
    );
  } catch (error) {
    python.close();
    throw error;
  }
  uploads.delete(id);
  warm?.python.close();
  warm = { id, python };
  if (!stay) navigate(`/gravel/ride/${id}`, { replace: Boolean(keys) });
}
