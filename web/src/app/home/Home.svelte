<script lang="ts">
  import { hasServer } from "../../lib/api/site.svelte";
  import { t } from "../../lib/locales";
  import Page from "../../lib/ui/Page.svelte";
  import type { GamesPageProps } from "../../table/games";
  import GameCard from "./GameCard.svelte";
  import MyGames from "./MyGames.svelte";

  const { games }: GamesPageProps = $props();
  const offered = $derived(games.filter((game) => hasServer || !game.board));
</script>

<Page title={hasServer ? t("tagline") : (offered[0]?.title ?? "")} wide>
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
