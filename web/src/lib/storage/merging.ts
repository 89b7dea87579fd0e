/**
 * How an imported device file joins what a device has. A folder of `src/` says so in a `merging.ts`, for each of its
 * databases and each `Stored` object. `checks/storage.test.ts` fails on one that is left out.
 */
import type { IDBPDatabase } from "idb";
import type { Row } from "./databases";

export interface Merging {
  /** By the name of a `Stored`. With no rule, lists are joined, and of anything else the device keeps its own. */
  values?: Record<string, (own: never, imported: never) => unknown>;
  databases?: Record<string, DatabaseMerging>;
}

/** The functions get the rows of one thing: those with the same id. */
export interface DatabaseMerging {
  open(): Promise<unknown>;
  /** Its logs, such as moves and chat. One version replaces another if each log goes on where the other's ends. */
  history?(rows: Row[]): unknown[][];
  /** By id, how to join what a device has exactly one of. */
  singletons?: Record<string, (own: Row[], imported: Row[]) => Row[]>;
  /** What goes into a file, and what is made of it again. */
  exported?(rows: Row[]): Row[];
  imported?(rows: Row[]): Promise<Row[]>;
}

export const openAny = (merging: DatabaseMerging) => merging.open() as Promise<IDBPDatabase<unknown>>;

export const keepOwn = <T>(own: T): T => own;

/** `own`, and then those of `imported` that it lacks. */
export function joined<T>(own: T[], imported: T[], identity: (item: T) => unknown = (item) => JSON.stringify(item)) {
  const known = new Set(own.map(identity));
  return [...own, ...imported.filter((item) => !known.has(identity(item)))];
}

export function valuesIn<T>(rows: Row[], store: string): T[] {
  return rows.filter((row) => row.store === store).map((row) => row.value as T);
}

/** JSON that is the same for equal values, in whatever order their keys stand. Bytes count by their length. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) => {
    if (part instanceof Uint8Array) return part.length;
    if (typeof part !== "object" || !part || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** Whether the steps of `later` begin with all of `earlier`. */
export function goesOn(later: string[], earlier: string[]): boolean {
  return earlier.every((step, index) => step === later[index]);
}
