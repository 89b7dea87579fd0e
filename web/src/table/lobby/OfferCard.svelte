<!-- @component A table before one joins it: the game, who is there, and all its rules. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t as common } from "../../lib/locales";
  import { type Games, gameTitle, loadBoard } from "../games";
  import { t } from "../locales";
  import { seatName } from "../names";
  import Swatch from "../Swatch.svelte";
  import type { Offer } from "../types";
  import Preview from "./Preview.svelte";
  import Rules from "./Rules.svelte";

  const { games, offer, children }: { games: Games; offer: Offer; children: Snippet } = $props();
  const game = $derived(offer.game);
</script>

<article class="card stack" aria-label={gameTitle(games, game)}>
  <h2>{gameTitle(games, game)}</h2>
  <ul class="plain row">
    {#each offer.seats as seat, index (index)}
      <li class={{ muted: seat.vacant }}>
        <Swatch colour={seat.colour} mark={seat.mark} />
        {seatName(seat)}
        {seat.reserved ? `(${t("seat.reserved")})` : ""}
        {seat.program ? `(${t("seat.program")})` : ""}
        {seat.level ? `(${common(`level.${seat.level}`)})` : ""}
      </li>
    {/each}
  </ul>
  {#await loadBoard(games, game) then ui}
    <Preview {ui} options={offer.options} />
    <Rules {offer} {ui} />
  {/await}
  {@render children()}
</article>

<style>
  ul {
    gap: 2px 16px;
    overflow-wrap: anywhere;
  }
</style>
