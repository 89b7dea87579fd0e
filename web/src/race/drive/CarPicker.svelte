<!-- @component Which car to look at, where there is more than one. -->
<script lang="ts">
  import { t } from "../locales";
  import type { Driver } from "./drivers";

  let { drivers, seat = $bindable() }: { drivers: Driver[]; seat: number } = $props();
</script>

{#if drivers.length > 1}
  <select class="input" aria-label={t("physics.car")} bind:value={seat}>
    {#each drivers as driver (driver.seat)}
      <option value={driver.seat}>{driver.mark} {driver.name}</option>
    {/each}
  </select>
{/if}
