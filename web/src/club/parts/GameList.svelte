<!-- @component A club's games side by side, each of which an organiser can manage. -->
<script lang="ts">
  import type { ClubGame } from "../model/types";
  import GameCard from "./GameCard.svelte";
  import GameDialog from "./GameDialog.svelte";

  interface Props {
    games: ClubGame[];
    title(game: ClubGame): string;
    me?: string;
    /** The club's id, for an organiser. */
    organises?: string | false;
    onchange?(): void;
  }

  const { games, title, me, organises, onchange }: Props = $props();
  let picked = $state<string | null>(null);
  const managed = $derived(games.find(({ id }) => id === picked));
</script>

<div>
  {#each games as game (game.id)}
    <GameCard {game} title={title(game)} {me} onmanage={organises ? ({ id }) => (picked = id) : undefined} />
  {/each}
</div>
{#if managed && organises}
  <GameDialog club={organises} game={managed} title={title(managed)} {onchange} onclose={() => (picked = null)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15em), 1fr));
    gap: 8px;
  }
</style>
