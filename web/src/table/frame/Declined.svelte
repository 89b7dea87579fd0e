<!-- @component Tells the host of a rematch who has given up the seat that was kept for them. -->
<script lang="ts" module>
  import { Stored } from "../../lib/stored.svelte";

  /** The server forgets a name with its reservation, so this device keeps those of its last rematch, by seat. */
  const awaited = new Stored("rematch.awaited", { table: "", names: [] as (string | null)[] });
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { formatList } from "../../lib/i18n";
  import { t } from "../locales";
  import { seatName } from "../names";
  import { getTable } from "./context";

  const { session } = getTable();
  const { id, seats } = $derived(session.view);
  const known = $derived(awaited.value.table === id ? awaited.value.names : []);
  const names = $derived(seats.flatMap((seat, index) => (seat.vacant && !seat.reserved && known[index]) || []));

  $effect(() => {
    const before = untrack(() => known);
    const now = seats.map((seat, index) => (seat.reserved ? seatName(seat) : (seat.vacant && before[index]) || null));
    if (before.length || now.some(Boolean)) awaited.value = { table: id, names: now };
  });
</script>

{#if names.length}
  <p class="notice small" role="status">{t("rematch.declined", { names: formatList(names), count: names.length })}</p>
{/if}
