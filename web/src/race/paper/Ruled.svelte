<!-- @component A paper's ruling over a box of the sheet, and what is drawn on that paper. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Paper } from "../model/paper";
  import type { Box } from "../model/vector";
  import { setPaper } from "./context";
  import { ruling } from "./strokes";

  interface Props {
    paper: Paper;
    /** Without one, there is no ruling. */
    box: Box | null;
    /** Of the lines. */
    width: number;
    /** How many times the paper's own size the squares or hexagons are. */
    step?: number;
    children: Snippet;
  }

  const { paper, box, width, step = 1, children }: Props = $props();
  setPaper(() => paper);
</script>

{#if box}
  <path class="ruling" transform="scale({step})" stroke-width={width / step} d={ruling(paper, box, step)} />
{/if}
{@render children()}
