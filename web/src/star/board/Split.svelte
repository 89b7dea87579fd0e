<!-- @component A board with a panel: beside it on a wide screen, and under it on a narrow one. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  /** `height` is the panel's where it lies under the board. */
  const { board, panel, height }: { board: Snippet; panel: Snippet; height: string } = $props();
</script>

<div class="split" style:--height={height}>
  <div>{@render board()}</div>
  <div class="panel stack">{@render panel()}</div>
</div>

<style>
  .split {
    display: grid;
    grid-template: minmax(280px, 1fr) minmax(0, var(--height)) / minmax(0, 1fr);

    @media (orientation: landscape) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(360px, 40%);
    }
  }

  .panel {
    position: relative;
    padding: 10px 14px;
    overflow-y: auto;
    background: var(--surface);
    --gap: 10px;

    & > :global(*) {
      flex: none;
    }
  }
</style>
