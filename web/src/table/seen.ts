/** A server's tables as last seen. */
import type { CharacterView } from "../characters/talk";
import { request } from "../lib/api/http";
import { forget, recall, remember, seenIds } from "../lib/backend/seen";
import type { Deals, Entry, Message, Summary, View } from "./types";

export interface SeenTable {
  /** When the server said so, in milliseconds since 1970. */
  at: number;
  view: View;
  entries: Entry[];
  messages: Message[];
  characters?: CharacterView[];
  deals?: Deals | null;
}

export const lastSeen = (id: string) => recall<SeenTable>(id, "table");

export async function noteSeen(table: SeenTable): Promise<void> {
  const { options, state, legal, ...summary } = table.view;
  await remember(summary.id, "table", table);
  // Apart, so that a list need not read whole games.
  await remember(summary.id, "summary", summary);
}

export async function seenSummaries(): Promise<Summary[]> {
  const found = await Promise.all((await seenIds()).map((id) => recall<Summary>(id, "summary")));
  return found.flatMap((summary) => summary ?? []);
}

let updating: Promise<void> | null = null;

/** Keep exactly the `listed` tables, and fetch those that have gone on since they were last opened here. */
export function keepSeen(listed: Summary[]): Promise<void> {
  updating ??= update(listed).finally(() => (updating = null));
  return updating;
}

async function update(listed: Summary[]): Promise<void> {
  for (const id of await seenIds()) if (!listed.some((table) => table.id === id)) await forget(id);
  for (const { id, updated_at, trial } of listed) {
    if (trial || (await recall<Summary>(id, "summary"))?.updated_at === updated_at) continue;
    const view = await request<View>("GET", `tables/${id}`);
    const entries = (await request<Entry[]>("GET", `tables/${id}/entries`)).slice(0, view.seq);
    await noteSeen({ at: Date.now(), view, entries, messages: await request("GET", `tables/${id}/chat`) });
  }
}
