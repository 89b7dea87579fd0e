<!-- @component The device's medals: those of the last week, and how many there are of each. -->
<script lang="ts">
  import { daysAfter, formatDay } from "../../lib/days";
  import MedalDisc from "../../table/daily/MedalDisc.svelte";
  import { t } from "./locales";
  import { runs } from "./runs";

  const MEDALS = ["par", "gold", "silver", "bronze"] as const;

  const { day }: { day: string } = $props();
  const week = $derived(Array.from({ length: 7 }, (_, index) => daysAfter(day, index - 6)));
  const all = $derived(Object.values(runs.value));
  const counts = $derived(MEDALS.map((medal) => ({ medal, count: all.filter((run) => run.medal === medal).length })));
</script>

<div class="stack">
  <div class="row">
    <h3 class="grow">{t("shelf")}</h3>
    {#each counts.filter(({ count }) => count) as { medal, count } (medal)}
      <span class="total small figures">{count} ×<MedalDisc {medal} size={18} /></span>
    {/each}
  </div>
  <ol class="plain small muted figures">
    {#each week as shown (shown)}
      {const run = $derived(runs.value[shown])}
      <li>
        {#if run?.medal}
          <MedalDisc medal={run.medal} size={30} />
        {:else if run}
          <span class="place">{run.moves}</span>
        {:else}
          <span class="place" role="img" aria-label={t("shelf.none")}></span>
        {/if}
        {formatDay(shown, { weekday: "short" })}
      </li>
    {/each}
  </ol>
</div>

<style>
  .stack {
    margin-top: 6px;
  }

  .total {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
  }

  li,
  .place {
    display: grid;
    place-items: center;
  }

  .place {
    width: 30px;
    height: 30px;
    border: 1px dashed var(--muted);
    border-radius: 50%;
    font-size: 0.75rem;
  }
</style>
