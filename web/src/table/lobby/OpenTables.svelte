<!-- @component The offers with rules of their own, and the games that anyone may watch. -->
<script lang="ts">
  import { type Games, gameTitle } from "../games";
  import { t as table } from "../locales";
  import { seatNames } from "../names";
  import { clockRule } from "../time";
  import type { Offer } from "../types";
  import { t } from "./locales";
  import OfferCard from "./OfferCard.svelte";

  const { games, offers }: { games: Games; offers: Offer[] } = $props();
  const open = $derived(offers.filter((offer) => offer.status === "waiting" && !offer.format));
  const underWay = $derived(offers.filter((offer) => offer.status !== "waiting"));
  const isMine = (offer: Offer) => offer.host || offer.seats.some((seat) => seat.mine);
</script>

<h2>{t("offers")}</h2>
<div class="cards">
  {#each open as offer (offer.id)}
    <OfferCard {games} {offer}>
      <div class="row">
        {#if isMine(offer)}
          <a class="button primary" href="#/table/{offer.id}">{table("to-table")}</a>
        {:else}
          <a class="button primary" href="#/join/{offer.id}">{table("join")}</a>
          {#if offer.watchable}
            <a class="button" href="#/table/{offer.id}">{table("watch")}</a>
          {/if}
        {/if}
      </div>
    </OfferCard>
  {:else}
    <p class="muted none">{t("offers.none")}</p>
  {/each}
</div>
{#if underWay.length}
  <h2>{t("games")}</h2>
  <ul class="plain cards">
    {#each underWay as game (game.id)}
      <li class="card row nowrap">
        <span class="grow">
          <b>{seatNames(game.seats)}</b>
          <span class="muted small">{gameTitle(games, game.game)} · {clockRule(game.clock)}</span>
        </span>
        <a class="button small" href="#/table/{game.id}">{table(isMine(game) ? "to-table" : "watch")}</a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  h2 {
    margin-top: 10px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    align-items: start;
    gap: 12px;
  }

  .none {
    grid-column: 1 / -1;
  }

  li {
    padding: 10px 14px;
  }

  b {
    display: block;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
