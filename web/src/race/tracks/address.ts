/** How a page's address names a track: `track=ID`, `saved=ID`, `shared=PACKED`, or a recipe with its `seed`. */
import { t } from "../locales/pages";
import { catalogue, generate, read } from "../model/services";
import type { Recipe, Track } from "../model/types";
import { pack, unpack } from "./packing";
import { savedTrack } from "./saved";

const SOURCES = ["track", "saved", "shared", "seed"];

export function namesTrack(query: URLSearchParams): boolean {
  return SOURCES.some((source) => query.has(source));
}

/** The track that `query` names; if it names none, the default one. */
export async function trackAt(query: URLSearchParams): Promise<Track> {
  const [id, saved, shared, seed] = SOURCES.map((source) => query.get(source));
  if (shared) return (await read({ track: await unpack(shared) })).track;
  if (seed) {
    const recipe = { seed: Number(seed), size: query.get("size"), difficulty: query.get("difficulty") };
    return generate({ ...recipe, paper: query.get("paper") ?? undefined } as Recipe);
  }
  const track = saved ? await savedTrack(saved) : await builtIn(id);
  if (!track) throw new Error(t(saved ? "track.not-saved" : "track.unknown"));
  return track;
}

async function builtIn(id: string | null | undefined): Promise<Track | undefined> {
  const known = await catalogue();
  return known.tracks.find((it) => it.id === (id || known.default))?.track;
}

export function recipeQuery({ seed, size, difficulty, paper }: Recipe): string {
  return `seed=${seed}&size=${size}&difficulty=${difficulty}${paper ? `&paper=${paper}` : ""}`;
}

/** A query that carries the whole track, and so works on any device and any server. */
export async function sharedQuery(track: Track): Promise<string> {
  return `shared=${await pack(track)}`;
}
