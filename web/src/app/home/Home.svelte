<script lang="ts">
  import { playsHere } from "../../lib/backend";
  import { offline } from "../../lib/device/offline.svelte";
  import { t } from "../../lib/locales";
  import OfflineStatus from "../../lib/ui/OfflineStatus.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import type { GamesPageProps } from "../../table/games";
  import Dailies from "./Dailies.svelte";
  import GameCard from "./GameCard.svelte";
  import MyGames from "./MyGames.svelte";

  const { games }: GamesPageProps = $props();

  // Python takes seconds to start, which pass while the person chooses. Once saved, that downloads nothing.
  $effect(() => {
    if (offline.saved && playsHere()) void import("../../lib/backend/device").then(({ warmUp }) => warmUp());
  });
</script>

<Page title={t("tagline")} wide>
  <div class="games">
    {#each games as game (game.id)}
      <GameCard {game} />
    {/each}
  </div>
  <Dailies {games} />
  <MyGames {games} />
  <OfflineStatus />
</Page>

<style>
  .games {
    display: grid;
    gap: 12px;

    @media (width >= 760px) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 16px;
    }
  }
</style>
