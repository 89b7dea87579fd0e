/** Reads, extends and deletes all that this device holds. */
import { commitRows, readRows, writingAll } from "../../../lib/storage/databases";
import { type Merging, openAny } from "../../../lib/storage/merging";
import { readValue, replaceValue, valueNames } from "../../../lib/storage/values.svelte";
import type { DeviceData } from "./file";
import { mergeRows, mergeValue, things } from "./merge";

const mergings = Object.values(import.meta.glob<Merging>("../../../*/merging.ts", { eager: true, import: "merging" }));
const databases = new Map(mergings.flatMap((merging) => Object.entries(merging.databases ?? {})));
const valueRules = new Map(mergings.flatMap((merging) => Object.entries(merging.values ?? {})));

export async function allData(): Promise<DeviceData> {
  const data: DeviceData = { values: {}, databases: {} };
  for (const name of valueNames().sort()) data.values[name] = parsed(name);
  for (const [name, merging] of databases) {
    const database = await openAny(merging);
    const all = [...things(await readRows(writingAll(database))).values()];
    data.databases[name] = { version: database.version, rows: all.flatMap((rows) => merging.exported?.(rows) ?? rows) };
  }
  return data;
}

/** Whether this release has a place for all of `data`. */
export async function canHold(data: DeviceData): Promise<boolean> {
  for (const [name, { version, rows }] of Object.entries(data.databases)) {
    const merging = databases.get(name);
    const database = merging && (await openAny(merging));
    if (!database || version > database.version) return false;
    if (!rows.every(({ store }) => database.objectStoreNames.contains(store))) return false;
  }
  return true;
}

/** It only adds, so if it breaks off nothing is lost, and it can be done again. */
export async function addData(data: DeviceData): Promise<{ taken: number; copies: number }> {
  const counts = { taken: 0, copies: 0 };
  for (const [name, merging] of databases) {
    const all = [...things(data.databases[name]?.rows ?? []).values()];
    const imported = (await Promise.all(all.map((rows) => merging.imported?.(rows) ?? rows))).flat();
    const transaction = writingAll(await openAny(merging));
    const { put, deleted, taken, copies } = mergeRows(await readRows(transaction), imported, merging);
    await commitRows(transaction, put, deleted);
    counts.taken += taken;
    counts.copies += copies;
  }
  for (const [name, value] of Object.entries(data.values)) {
    const [own, merge] = [parsed(name), valueRules.get(name) ?? mergeValue];
    if (value !== null) replaceValue(name, JSON.stringify(own === null ? value : merge(own as never, value as never)));
  }
  return counts;
}

export async function deleteAllData(): Promise<void> {
  for (const merging of databases.values()) {
    const transaction = writingAll(await openAny(merging));
    const stores = [...transaction.objectStoreNames].map((store) => transaction.objectStore(store));
    await Promise.all([...stores.map((store) => store.clear()), transaction.done]);
  }
  for (const name of valueNames()) replaceValue(name, null);
}

function parsed(name: string): unknown {
  try {
    return JSON.parse(readValue(name) ?? "null");
  } catch {
    return null;
  }
}
