/** The server's games as this device last saw them, to be read with no signal. Only a saved app keeps them. */
import type { DBSchema, IDBPDatabase } from "idb";
import { openDatabase } from "../storage/databases";

interface Schema extends DBSchema {
  /** By a table's id, and what of it this is. */
  seen: { key: [string, string]; value: unknown };
}

let opened: Promise<IDBPDatabase<Schema>> | null = null;

export function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDatabase<Schema>("seen", 1, {
    upgrade: (fresh) => fresh.createObjectStore("seen"),
    terminated: () => (opened = null),
  });
  return opened;
}

/** The server has the truth, so a copy that cannot be stored is no loss. */
export async function remember(id: string, part: string, value: unknown): Promise<void> {
  await database()
    .then((stored) => stored.put("seen", value, [id, part]))
    .catch(() => {});
}

export async function recall<Value>(id: string, part: string): Promise<Value | undefined> {
  const value = database().then((stored) => stored.get("seen", [id, part]));
  return (await value.catch(() => undefined)) as Value | undefined;
}

export async function seenIds(): Promise<string[]> {
  return [...new Set((await (await database()).getAllKeys("seen")).map(([id]) => id))];
}

export async function forget(id: string): Promise<void> {
  await (await database()).delete("seen", IDBKeyRange.bound([id], [id, []]));
}
