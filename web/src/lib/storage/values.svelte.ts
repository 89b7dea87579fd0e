/** This site's part of `localStorage`: JSON texts by name. `Stored` and `Draft` build on it. */
import { mustInherit, noteInherited, PLAIN, prefix } from "./names";

/** Set when a value could not be stored for want of space, until the person has been told. */
export const storage = $state({ full: false });

export const keyOf = (name: string): string => `${prefix}.${name}`;

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** Null if there is none, or storage is blocked. */
export function readValue(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Null removes it. Where storage is blocked or full, what was stored before stays. */
export function writeValue(name: string, json: string | null): void {
  try {
    write(name, json);
  } catch (error) {
    if (isFull(error)) storage.full = true;
  }
}

/** `writeValue` behind the back of a `Stored`, which hears of it as from another tab. It throws if it fails. */
export function replaceValue(name: string, json: string | null): void {
  write(name, json);
  dispatchEvent(new StorageEvent("storage", { key: keyOf(name) }));
}

export function valueNames(of = prefix): string[] {
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(`${of}.`) ? [key.slice(of.length + 1)] : []));
}

function write(name: string, json: string | null): void {
  if (json === null) localStorage.removeItem(keyOf(name));
  else localStorage.setItem(keyOf(name), json);
}

if (mustInherit("values")) {
  try {
    for (const name of valueNames(PLAIN)) write(name, readValue(name) ?? localStorage.getItem(`${PLAIN}.${name}`));
    noteInherited("values");
  } catch {
    storage.full = true;
  }
}
