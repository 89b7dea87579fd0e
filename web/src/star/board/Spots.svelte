<!-- @component An unseen button on each piece and target, where a screen reader finds it, also by touch. -->
<script lang="ts">
  import type { Spot } from "../display/spot";
  import type { Cell } from "../model/types";

  interface Props {
    names: Map<Cell, string>;
    spot(cell: Cell): Spot;
    onpress(cell: Cell): void;
  }

  const { names, spot, onpress }: Props = $props();
</script>

{#each names as [cell, name] (cell)}
  {const { x, y } = $derived(spot(cell))}
  <button
    type="button"
    tabindex="-1"
    aria-label={name}
    style:left="{x}px"
    style:top="{y}px"
    onclick={() => onpress(cell)}
  ></button>
{/each}

<style>
  button {
    position: absolute;
    width: 24px;
    height: 24px;
    margin: -12px;
    opacity: 0;
    pointer-events: none;
  }
</style>
