<script lang="ts">
  import { staticGame } from "../../lib/api/site.svelte";
  import { t } from "../../lib/locales";
  import Page from "../../lib/ui/Page.svelte";
  import type { GamesPageProps } from "../../table/games";
  import GameCard from "./GameCard.svelte";
  import MyGames from "./MyGames.svelte";

  const { games }: GamesPageProps = $props();
  const offered = $derived(games.filter((game) => !staticGame || game.id === staticGame));
</script>

<Page title={staticGame ? (offered[0]?.title ?? "") : t("tagline")} wide>
  <div class="games">
    {#each offered as game (game.id)}
      <GameCard {game} />
    {/each}
  </div>
  <MyGames {games} />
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
