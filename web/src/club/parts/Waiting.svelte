<!-- @component One's own tables in the club, those that need one first. -->
<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import Swords from "@lucide/svelte/icons/swords";
  import { t as common } from "../../lib/locales";
  import { t as place } from "../../table/club/locales";
  import { type Games, gameTitle } from "../../table/games";
  import { hostName, seatNames } from "../../table/names";
  import { isMyTurn } from "../../table/scene";
  import type { Summary } from "../../table/types";
  import { t } from "../model/locales";
  import type { Club } from "../model/types";
  import LinkCard from "./LinkCard.svelte";

  const { games, club, tables }: { games: Games; club: Club; tables: Summary[] } = $props();

  function describe(table: Summary) {
    const { seats, status, clock } = table;
    if (seats.some((seat) => seat.awaits_me)) {
      const title = t(table.challenge ? "waiting.challenge" : "waiting.rematch", { name: hostName(seats) });
      return { icon: Swords, title, urgent: true };
    }
    if (status === "waiting") {
      return { icon: Hourglass, title: t("waiting.answer", { name: seatNames(seats.filter((seat) => seat.vacant)) }) };
    }
    if (table.trial) return { icon: Armchair, title: t("waiting.run") };
    if (clock.kind !== "correspondence") return { icon: Armchair, title: place("to-seat"), urgent: true };
    if (isMyTurn(table)) return { icon: Armchair, title: common("turn.yours"), urgent: true };
    return { icon: Hourglass, title: common("turn.of", { name: seatNames(seats, [table.to_move ?? 0]) }) };
  }

  function detail(table: Summary): string {
    const event = club.events.find(({ id }) => id === table.club?.event);
    return `${event?.name ?? gameTitle(games, table.game)} · ${seatNames(table.seats)}`;
  }

  const cards = $derived(
    tables
      .map((table) => ({ path: `/table/${table.id}`, detail: detail(table), ...describe(table) }))
      .toSorted((a, b) => Number(b.urgent ?? false) - Number(a.urgent ?? false)),
  );
</script>

{#if cards.length}
  <section class="stack" style:--gap="8px" aria-label={t("waiting")}>
    {#each cards as card (card.path)}
      <LinkCard {...card} />
    {/each}
  </section>
{/if}
