<!-- @component Today's track and puzzle, each with the club's ranking. -->
<script lang="ts">
  import { today } from "../../lib/days";
  import { Resource } from "../../lib/resource.svelte";
  import Ranking from "../../table/daily/Ranking.svelte";
  import { rankingsOf } from "../../table/daily/rankings";
  import type { Games } from "../../table/games";

  const REFRESH_MS = 60_000;

  const { games, club }: { games: Games; club: string } = $props();
  const id = $derived(club);
  let asked = $state.raw({ day: today() });
  const rankings = new Resource((signal) => rankingsOf(id, asked.day, signal), { keep: true });

  function refresh() {
    if (!document.hidden) asked = { day: today() };
  }

  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<div>
  {#each games as { id, daily } (id)}
    {#if daily}
      <section class="card stack" style:--gap="8px" aria-label={daily.title()}>
        <h2>
          <a class="row nowrap" href="#{daily.path}"><daily.Icon size={20} />{daily.title()}</a>
        </h2>
        <p class="muted small">{daily.rule()}</p>
        {#if rankings.value}
          <Ranking {daily} ranks={rankings.value[id] ?? []} />
        {/if}
      </section>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    order: 1;
    gap: 8px;
  }

  a {
    text-decoration: none;
  }
</style>
