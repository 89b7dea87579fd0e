<script lang="ts">
  import { games } from "../games";
  import GameCard from "./GameCard.svelte";
  import Page from "./ui/Page.svelte";
</script>

<Page title="Zugwerk" wide>
  {#each games as game (game.id)}
    <GameCard {game} />
  {/each}
</Page>
