import { type DBSchema, type IDBPDatabase, type OpenDBCallbacks, openDB } from "idb";

/**
 * Open one of this site's IndexedDB databases. Give all that belongs to one thing, such as a ride, its id as the key,
 * or as the key's first part, in every store.
 */
export function openDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  callbacks: OpenDBCallbacks<Schema>,
): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(`zugwerk-${name}`, version, callbacks);
}
