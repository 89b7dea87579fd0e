<!-- @component The games' tasks of the day, and how far this device's person has got with them. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { today } from "../../lib/days";
  import MedalDisc from "../../table/daily/MedalDisc.svelte";
  import type { Games } from "../../table/games";

  const { games }: { games: Games } = $props();
  let day = $state(today());
</script>

<svelte:document onvisibilitychange={() => (day = today())} />

<div class="dailies">
  {#each games.flatMap((game) => game.daily ?? []) as daily (daily.path)}
    {const { text, done, medal } = $derived(daily.status(day))}
    <a class="card row nowrap" href="#{daily.path}">
      <span class="leaf" aria-hidden="true"
        ><b class="figures">{Number(day.slice(-2))}</b><daily.Icon size={22} /></span
      >
      <span class="grow"><b>{daily.title()}</b><br><span class="muted small">{text}</span></span>
      {#if medal}
        <MedalDisc {medal} size={36} />
      {:else if done}
        <Check size={26} color="var(--good)" />
      {/if}
    </a>
  {/each}
</div>

<style>
  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 1fr));
    gap: 12px 16px;
  }

  a {
    gap: 14px;
    padding: 12px 16px 12px 12px;
    box-shadow: var(--shadow);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;

    &:hover {
      border-color: var(--accent);
    }
  }

  /* A leaf of a tear-off calendar. */
  .leaf {
    display: grid;
    flex: none;
    grid-template-rows: 18px 36px;
    place-items: center;
    width: 50px;
    border-radius: var(--radius-small);
    background: linear-gradient(var(--accent) 18px, var(--accent-soft) 0);
    color: var(--accent);

    & b {
      color: var(--on-accent);
      font-size: 0.75rem;
    }
  }
</style>
