<!-- @component Where one stands in a league or a Swiss event, and the one thing to do next. -->
<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import { request } from "../../lib/api/http";
  import NotificationOffer from "../../lib/push/NotificationOffer.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t as table } from "../../table/club/locales";
  import { t } from "../model/locales";
  import type { ClubEvent } from "../model/types";
  import { playersOf } from "../model/words";
  import LinkCard from "../parts/LinkCard.svelte";

  const { event }: { event: ClubEvent } = $props();
  const tables = $derived(event.rounds.flatMap((round) => round.tables));
  /** Games by correspondence are left to `Waiting`, which says whose move it is. */
  const mine = $derived(tables.filter(({ id }) => event.live && event.my_tables.includes(id)));
  const number = $derived(event.paired + 1);
  const seat = $derived(
    tables
      .flatMap(({ round, seats }) => (round === event.paired ? seats : []))
      .find(({ member }) => member === event.me),
  );
  const hasBye = $derived(!seat && event.standings.find(({ member }) => member === event.me)?.scores.at(-1) === 1);
  const enter = new Task((active: boolean) => request("PUT", `events/${event.id}/entrants/${event.me}`, { active }));
</script>

{#each mine as game (game.id)}
  <LinkCard
    path="/table/{game.id}"
    icon={Armchair}
    title={table("to-seat")}
    detail="{table("place", { round: game.round, number: game.number })} · {playersOf(game)}"
    urgent
  />
{/each}
{#if hasBye}
  <p class="notice">{t("enter.bye")}</p>
{:else if seat?.absent}
  <p class="notice warning">{t("enter.absent", { number: event.paired })}</p>
{/if}
{#if number <= event.planned_rounds}
  <section class="card stack">
    {#if event.entered}
      <p role="status">{t(event.live ? "enter.live" : "enter.later", { number })}</p>
      {#if !event.live}
        <NotificationOffer />
      {/if}
      <button type="button" class="button small" disabled={enter.running} onclick={() => enter.run(false)}>
        {t("sit-out")}
      </button>
    {:else}
      <button type="button" class="button primary" disabled={enter.running} onclick={() => enter.run(true)}>
        {t("enter")}
      </button>
      {#if event.paired}
        <p class="muted small">{t("enter.late", { number })}</p>
      {/if}
    {/if}
  </section>
{/if}

<style>
  button.small {
    align-self: start;
  }
</style>
