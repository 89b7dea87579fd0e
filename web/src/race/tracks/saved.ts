/** The tracks that this device has saved. */

import type { DBSchema } from "idb";
import { randomKey } from "../../lib/bytes";
import { openDatabase } from "../../lib/storage/databases";
import type { Track } from "../model/types";

interface SavedTrack {
  id: string;
  track: Track;
  /** Milliseconds since 1970. */
  updated: number;
}

interface Schema extends DBSchema {
  tracks: { key: string; value: SavedTrack };
}

export function connect() {
  return openDatabase<Schema>("race", 1, {
    upgrade: (database) => database.createObjectStore("tracks", { keyPath: "id" }),
  });
}

/** The newest first. */
export async function savedTracks(): Promise<SavedTrack[]> {
  return (await (await connect()).getAll("tracks")).toSorted((a, b) => b.updated - a.updated);
}

export async function savedTrack(id: string): Promise<Track | undefined> {
  return (await (await connect()).get("tracks", id))?.track;
}

/** Save `track`, over the one with that `id` if there is one, and return its id. */
export async function saveTrack(track: Track, id = randomKey()): Promise<string> {
  await (await connect()).put("tracks", { id, track, updated: Date.now() });
  return id;
}

export async function deleteTrack(id: string): Promise<void> {
  await (await connect()).delete("tracks", id);
}
