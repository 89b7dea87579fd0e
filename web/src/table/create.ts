import { requestAsPlayer } from "../lib/api/identity.svelte";
import { navigate } from "../lib/router.svelte";
import type { Setup } from "./board-ui";

/** Open a table and sit down at it. */
export async function openTable<Options>(game: string, setup: Setup<Options>): Promise<void> {
  const table = await requestAsPlayer<{ id: string }>("POST", "tables", { game, ...setup });
  navigate(`/table/${table.id}`);
}
