<script lang="ts">
  import { games } from "../../games";
  import { t } from "../../locales";
  import { staticGame } from "../site.svelte";
  import Page from "../ui/Page.svelte";
  import GameCard from "./GameCard.svelte";
  import MyGames from "./MyGames.svelte";

  const offered = games.filter((game) => !staticGame || game.id === staticGame);
</script>

<Page title={staticGame ? (offered[0]?.title ?? "") : t("tagline")} wide>
  <div class="games">
    {#each offered as game (game.id)}
      <GameCard {game} />
    {/each}
  </div>
  <MyGames />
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
