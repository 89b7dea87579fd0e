import { request } from "../shell/api";
import { ensurePlayer } from "../shell/identity.svelte";
import { navigate } from "../shell/router.svelte";
import type { Setup } from "./board-ui";

/** Open a table and sit down at it. */
export async function openTable<Options>(game: string, setup: Setup<Options>): Promise<void> {
  await ensurePlayer();
  const table = await request<{ id: string }>("POST", "tables", { game, ...setup });
  navigate(`/table/${table.id}`);
}
