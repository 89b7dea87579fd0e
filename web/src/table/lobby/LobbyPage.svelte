<script lang="ts">
  import { onMount } from "svelte";
  import { ReconnectingSocket } from "../../lib/api/socket";
  import { t as common } from "../../lib/locales";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import ServerLink from "../../lib/ui/ServerLink.svelte";
  import type { GamesPageProps } from "../games";
  import { t } from "../locales";
  import type { Offer } from "../types";
  import OfferCard from "./OfferCard.svelte";

  const { games }: GamesPageProps = $props();
  let offers = $state.raw<Offer[] | null>(null);
  let failure = $state.raw<unknown>(null);

  onMount(() => {
    const socket = new ReconnectingSocket<{ offers?: Offer[] }>(() => "lobby/live", {
      message: (event) => {
        offers = event.offers ?? offers;
        failure = null;
      },
      lost: () => (failure = common("error.unreachable")),
      refused: (error) => (failure = error),
    });
    return () => socket.close();
  });
</script>

<Page title={common("lobby")}>
  <div class="row">
    {#each games.filter((game) => game.board) as game (game.id)}
      <ServerLink path="/new/{game.id}?listed=1" look="grow">{t("lobby.offer", { game: game.title })}</ServerLink>
    {/each}
  </div>
  {#if failure || !offers}
    <Pending error={failure} />
  {:else}
    {#each offers as offer (offer.id)}
      <OfferCard {games} {offer}>
        <div class="row">
          {#if offer.host || offer.seats.some((seat) => seat.mine)}
            <a class="button primary" href="#/table/{offer.id}">{t("to-table")}</a>
          {:else}
            {#if offer.status === "waiting"}
              <a class="button primary" href="#/join/{offer.id}">{t("join")}</a>
            {/if}
            {#if offer.watchable}
              <a class="button" href="#/table/{offer.id}">{t("watch")}</a>
            {/if}
          {/if}
        </div>
      </OfferCard>
    {:else}
      <p class="card muted">{t("lobby.empty")}</p>
    {/each}
  {/if}
</Page>
