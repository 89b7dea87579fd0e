import { database as games } from "../lib/backend/documents";
import { database as seen } from "../lib/backend/seen";
import type { Row } from "../lib/storage/databases";
import type { Merging } from "../lib/storage/merging";

/** A document's parts by their names, as `zugwerk/device/documents.py` writes them. */
function partsOf(rows: Row[]): Map<unknown, string> {
  return new Map(rows.flatMap(({ key, value }) => (Array.isArray(key) ? [[key[1], String(value)]] : [])));
}

function numbered(parts: Map<unknown, string>, kind: string): unknown[] {
  const found = [];
  while (parts.has(`${kind}/${found.length + 1}`)) found.push(parts.get(`${kind}/${found.length + 1}`));
  return found;
}

/** Each character keeps the memory of more games. Both may count the same ones, so they are not added up. */
function joinProfiles(own: Row[], imported: Row[]): Row[] {
  const [ours, theirs] = [own, imported].map((rows) => JSON.parse(partsOf(rows).get("head") ?? "{}"));
  for (const [name, memory] of Object.entries<{ games: number }>(theirs.memories)) {
    if (memory.games > (ours.memories[name]?.games ?? -1)) ours.memories[name] = memory;
  }
  return own.map((row) => ({
    ...row,
    value: row.store === "parts" ? JSON.stringify(ours) : { ...(row.value as object), version: Date.now() },
  }));
}

export const merging: Merging = {
  values: {
    "moves.unanswered": (own: object, imported: object) => ({ ...imported, ...own }),
  },
  databases: {
    tables: {
      open: games,
      history(rows) {
        const parts = partsOf(rows);
        return [[parts.get("head")], numbered(parts, "entry"), numbered(parts, "message")];
      },
      singletons: { profile: joinProfiles },
    },
    // These are copies of what a server has, and the next visit makes them again.
    seen: { open: seen, exported: () => [] },
  },
};
