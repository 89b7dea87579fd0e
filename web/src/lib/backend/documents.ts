/** The games on this device, as documents of named parts. `zugwerk/device/documents.py` says what is in them. */
import type { DBSchema, IDBPDatabase } from "idb";
import { ApiError } from "../api/http";
import type { Schemas } from "../api/schemas";
import { t } from "../locales";
import { openDatabase } from "../storage/databases";

type Summary = Schemas["Summary"];

interface Head {
  id: string;
  /** A new one with each write. It is random, since an import may put another history in a document's place. */
  version: number;
  /** The seconds that the game's clocks have counted. */
  uptime: number;
  /** Null for the one document that is no game, with the characters' memories. */
  summary: Summary | null;
}

/** Replaces some parts of the document that is at `version`, or makes one if that is 0. */
export type Write = Head & { parts: Record<string, string> };

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  parts: { key: [string, string]; value: string };
}

let opened: Promise<IDBPDatabase<Schema>> | null = null;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDatabase<Schema>("tables", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("heads", { keyPath: "id" });
      fresh.createObjectStore("parts");
    },
    // Safari drops the connection of a page that has been in the background for long.
    terminated: () => (opened = null),
  });
  return opened;
}

const partsOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

/** `work` on the database, with a failure put into words. */
async function using<Result>(work: (stored: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  try {
    return await work(await database());
  } catch (error) {
    opened = null;
    const code =
      error instanceof DOMException && error.name === "QuotaExceededError" ? "device-full" : "device-storage";
    throw new ApiError(t(`error.${code}`), code);
  }
}

/** Null if there is no such document. Its `parts` are null if it is still at the `known` version. */
export function read({ id, known }: { id: string; known: number }) {
  return using(async (stored) => {
    const transaction = stored.transaction(["heads", "parts"]);
    const head = await transaction.objectStore("heads").get(id);
    if (!head) return null;
    const { version, uptime } = head;
    if (version === known) return { version, uptime, parts: null };
    const parts = transaction.objectStore("parts");
    const [keys, texts] = await Promise.all([parts.getAllKeys(partsOf(id)), parts.getAll(partsOf(id))]);
    return { version, uptime, parts: Object.fromEntries(keys.map(([, name], index) => [name, texts[index]])) };
  });
}

/** All or nothing, and on the disk when it returns their new version. Null if another tab has changed one of them. */
export function write(writes: Write[]): Promise<number | null> {
  return using(async (stored) => {
    const transaction = stored.transaction(["heads", "parts"], "readwrite", { durability: "strict" });
    const heads = transaction.objectStore("heads");
    const found = await Promise.all(writes.map(({ id }) => heads.get(id)));
    if (writes.some(({ version }, index) => version !== (found[index]?.version ?? 0))) return null;
    const version = 1 + Math.floor(Math.random() * 2 ** 50);
    const puts = writes.flatMap(({ parts, ...head }) => [
      heads.put({ ...head, version }),
      ...Object.entries(parts).map(([name, text]) => transaction.objectStore("parts").put(text, [head.id, name])),
    ]);
    // Only the transaction knows why it has failed.
    await Promise.allSettled([...puts, transaction.done]);
    if (transaction.error) throw transaction.error;
    await transaction.done;
    return version;
  });
}

export function noteUptime({ id, uptime }: { id: string; uptime: number }): Promise<void> {
  return using(async (stored) => {
    const transaction = stored.transaction("heads", "readwrite", { durability: "relaxed" });
    const head = await transaction.store.get(id);
    await Promise.all([head && head.uptime < uptime && transaction.store.put({ ...head, uptime }), transaction.done]);
  });
}

export function remove(id: string): Promise<void> {
  return using(async (stored) => {
    const transaction = stored.transaction(["heads", "parts"], "readwrite");
    const parts = transaction.objectStore("parts");
    await Promise.all([transaction.objectStore("heads").delete(id), parts.delete(partsOf(id)), transaction.done]);
  });
}

/** Every game, the latest first. */
export async function summaries(): Promise<Summary[]> {
  const heads = await using((stored) => stored.getAll("heads"));
  const games = heads.flatMap(({ id, summary }) => (summary ? [{ ...summary, id }] : []));
  return games.sort((one, other) => other.updated_at - one.updated_at);
}

export async function hasMemories(): Promise<boolean> {
  return (await using((stored) => stored.getKey("heads", "profile")).catch(() => undefined)) !== undefined;
}
