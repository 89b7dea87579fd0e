<script lang="ts">
  import type { BoardProps, Json } from "../table/board-ui";

  const CELLS = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

  const { scene, play }: BoardProps<Json, { cells: (number | null)[] }> = $props();
</script>

<div class="box">
  <div class="grid">
    {#each CELLS as cell, index (cell)}
      {const player = $derived(scene.players[scene.state.cells[index] ?? -1])}
      <button
        type="button"
        aria-label="{cell} {player?.name ?? ""}"
        style:color={player && `var(--${player.colour})`}
        disabled={!scene.legal.includes(cell)}
        onclick={() => play(cell)}
      >
        {player?.mark}
      </button>
    {/each}
  </div>
</div>

<style>
  .box {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }

  .grid {
    display: grid;
    grid-template: repeat(3, 30cqmin) / repeat(3, 30cqmin);
    gap: 1cqmin;
  }

  button {
    border: none;
    border-radius: var(--radius-small);
    background: var(--sunken);
    font-size: 16cqmin;
  }
</style>
