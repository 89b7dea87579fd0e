/** The rides on this device. Each step is on the disk before the screen shows it. */
import type { DBSchema, IDBPDatabase } from "idb";
import { openDatabase } from "../../lib/storage/databases";
import type { Entry, Head, Status } from "../model/types";
import type { Rules } from "../rules/python";

/** What names a ride to the server. `code` lets riders follow it, and `secret` lets a phone lead it. */
export interface RideKeys {
  id: string;
  code: string;
  secret: string;
}

export interface StoredRide extends RideKeys {
  head: Head;
  /** The map that its pack was cut from; null in pocket mode. */
  map: string | null;
  /** When the group meets. */
  meets: number | null;
  status: Status;
  count: number;
  /** How many entries the server has; null while it does not know the ride as it is here. */
  uploaded: number | null;
  /** The code of the error with which the server has turned the ride down for good. */
  refused: string | null;
  made: number;
  updated: number;
}

/** What a ride needs to run with no server. */
interface Kit {
  rules: Rules;
  pack: Uint8Array | null;
}

interface Schema extends DBSchema {
  rides: { key: string; value: StoredRide };
  kits: { key: string; value: Kit };
  entries: { key: [string, number]; value: Entry };
  /** Rides that are deleted here, and still to be deleted on the server. */
  deletions: { key: string; value: RideKeys };
}

let opened: Promise<IDBPDatabase<Schema>> | null = null;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDatabase<Schema>("gravel", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("rides", { keyPath: "id" });
      fresh.createObjectStore("kits");
      fresh.createObjectStore("entries");
      fresh.createObjectStore("deletions", { keyPath: "id" });
    },
    // Safari drops the connection of a page that has been in the background for long.
    terminated() {
      opened = null;
    },
  });
  return opened;
}

async function writing() {
  return (await database()).transaction(["rides", "kits", "entries", "deletions"], "readwrite", {
    durability: "strict",
  });
}

const entriesAfter = (id: string, after: number) => IDBKeyRange.bound([id, after + 1], [id, Infinity]);

export async function allRides(): Promise<StoredRide[]> {
  return (await (await database()).getAll("rides")).sort((a, b) => b.updated - a.updated);
}

export async function readRide(id: string): Promise<StoredRide | undefined> {
  return (await database()).get("rides", id);
}

export async function readKit(id: string): Promise<Kit | undefined> {
  return (await database()).get("kits", id);
}

export async function readEntries(id: string, after = 0, most?: number): Promise<Entry[]> {
  return (await database()).getAll("entries", entriesAfter(id, after), most);
}

/** Store a ride whole, in place of any with its id. */
export async function putRide(ride: StoredRide, kit: Kit, entries: Entry[]): Promise<void> {
  const transaction = await writing();
  const log = transaction.objectStore("entries");
  await Promise.all([
    transaction.objectStore("rides").put(ride),
    transaction.objectStore("kits").put(kit, ride.id),
    log.delete(entriesAfter(ride.id, 0)),
    ...entries.map((entry) => log.put(entry, [ride.id, entry.n])),
    transaction.done,
  ]);
}

/** Add to a ride's log. Returns false, and adds nothing, if another tab has written to it or deleted it. */
export async function append({ id, made }: StoredRide, entries: Entry[]): Promise<boolean> {
  const transaction = await writing();
  const ride = await transaction.objectStore("rides").get(id);
  const last = entries.at(-1);
  if (ride?.made !== made || !last || entries[0]?.n !== ride.count + 1) return false;
  await Promise.all([
    ...entries.map((entry) => transaction.objectStore("entries").add(entry, [id, entry.n])),
    transaction.objectStore("rides").put({ ...ride, status: last.status, count: last.n, updated: Date.now() / 1000 }),
    transaction.done,
  ]);
  return true;
}

/** Note what the server has of the ride that was `sent`, unless that has been planned anew meanwhile. */
export async function noteUpload(sent: StoredRide, change: Pick<StoredRide, "uploaded" | "refused">): Promise<void> {
  const transaction = (await database()).transaction("rides", "readwrite");
  const ride = await transaction.store.get(sent.id);
  if (ride?.made === sent.made) await transaction.store.put({ ...ride, ...change });
  await transaction.done;
}

/** Delete a ride here. With `everywhere`, keep its keys until the server has deleted it too. */
export async function removeRide({ id, code, secret }: RideKeys, everywhere: boolean): Promise<void> {
  const transaction = await writing();
  await Promise.all([
    transaction.objectStore("rides").delete(id),
    transaction.objectStore("kits").delete(id),
    transaction.objectStore("entries").delete(entriesAfter(id, 0)),
    everywhere && transaction.objectStore("deletions").put({ id, code, secret }),
    transaction.done,
  ]);
}

export async function pendingDeletions(): Promise<RideKeys[]> {
  return (await database()).getAll("deletions");
}

export async function noteDeletion(id: string): Promise<void> {
  await (await database()).delete("deletions", id);
}
