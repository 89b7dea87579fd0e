/** This site's IndexedDB databases. */
import { type DBSchema, type IDBPDatabase, type OpenDBCallbacks, openDB } from "idb";
import { mustInherit, noteInherited, PLAIN, prefix } from "./names";

export interface Row {
  store: string;
  key: IDBValidKey;
  value: unknown;
}

/**
 * Give all that belongs to one thing, such as a ride, its id as the key, or as the key's first part, in every store.
 * The device file merges by that id, once a `merging.ts` names the database.
 */
export async function openDatabase<Schema extends DBSchema>(
  name: string,
  version: number,
  callbacks: OpenDBCallbacks<Schema>,
): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>(`${prefix}-${name}`, version, callbacks);
  if (mustInherit(name)) await inherit(database as IDBPDatabase<unknown>, name);
  return database;
}

type Transaction = ReturnType<typeof writingAll>;

export function writingAll(database: IDBPDatabase<unknown>) {
  return database.transaction([...database.objectStoreNames], "readwrite", { durability: "strict" });
}

export async function readRows(transaction: Transaction): Promise<Row[]> {
  const read = async (store: string) => {
    const records = transaction.objectStore(store);
    const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
    return keys.map((key, index) => ({ store, key, value: values[index] }));
  };
  return (await Promise.all([...transaction.objectStoreNames].map(read))).flat();
}

/** Delete some rows and put others, all or nothing, and end the transaction. */
export async function commitRows(transaction: Transaction, put: Row[], deleted: Row[] = []): Promise<void> {
  const requests: Promise<unknown>[] = [];
  try {
    for (const { store, key } of deleted) requests.push(transaction.objectStore(store).delete(key));
    for (const { store, key, value } of put) {
      const records = transaction.objectStore(store);
      requests.push(records.put(value, records.keyPath === null ? key : undefined));
    }
  } catch (error) {
    transaction.abort();
    throw error;
  } finally {
    await Promise.allSettled([...requests, transaction.done]);
  }
  await transaction.done;
}

async function inherit(database: IDBPDatabase<unknown>, name: string): Promise<void> {
  const plainName = `${PLAIN}-${name}`;
  if ((await indexedDB.databases()).some((found) => found.name === plainName && found.version === database.version)) {
    const plain = await openDB(plainName);
    const rows = await readRows(writingAll(plain));
    plain.close();
    const transaction = writingAll(database);
    // Another tab may have been quicker, and gone on with a ride since.
    if (!(await readRows(transaction)).length) await commitRows(transaction, rows);
  }
  noteInherited(name);
}
