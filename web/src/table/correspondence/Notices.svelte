<!-- @component At a correspondence table: who is on holiday, and once one has moved, the way to the next game. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import TreePalm from "@lucide/svelte/icons/tree-palm";
  import { request } from "../../lib/api/http";
  import { Resource } from "../../lib/resource.svelte";
  import { seatName } from "../names";
  import { isMyTurn } from "../scene";
  import type { Session } from "../session.svelte";
  import type { Summary } from "../types";
  import { t, when } from "./locales";
  import { waitingGames } from "./next-game";

  const REFRESH_MS = 30_000;

  const { session }: { session: Session } = $props();
  const view = $derived(session.view);
  const id = $derived(view.id);
  const isDone = $derived(view.seats.some((seat) => seat.mine) && !isMyTurn(view) && !session.offline);
  let asked = $state(0);
  const tables = new Resource(
    (signal) => {
      void asked;
      return isDone ? request<Summary[]>("GET", "tables?finished=0", undefined, signal) : null;
    },
    { keep: true },
  );
  const waiting = $derived(tables.value && waitingGames(tables.value).filter((table) => table.id !== id));

  const holidays = $derived.by(() => {
    const sentences = view.seats.map((seat) => {
      if (!seat.holiday) return "";
      const until = when((session.lastSeen ?? Date.now()) + seat.holiday * 1000);
      return t(seat.mine ? "holiday.mine" : "holiday.theirs", { name: seatName(seat), when: until });
    });
    return [...new Set(sentences)].filter(Boolean);
  });

  const refresh = () => document.hidden || asked++;

  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if holidays.length}
  <p class="notice small row nowrap"><TreePalm size={18} /><span>{holidays.join(" ")}</span></p>
{/if}
{#if waiting?.[0]}
  <div class="next notice small row nowrap">
    <p class="grow">{t("next.waiting", { count: waiting.length })}</p>
    <a class="button primary" href="#/table/{waiting[0].id}">{t("next")}<ArrowRight size={18} /></a>
  </div>
{:else if waiting && session.fresh && !view.result}
  <p class="none muted small">{t("next.none")}</p>
{/if}

<style>
  p :global(svg),
  a {
    flex: none;
  }

  .next {
    --target: 38px;
    padding: 4px 4px 4px 14px;
    line-height: 1.25;
  }

  a {
    gap: 4px;
    padding-inline: 10px;
  }

  .none {
    text-align: center;
  }
</style>
