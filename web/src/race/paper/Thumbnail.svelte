<!-- @component A whole track as a picture that fills its box. Its children draw in squares. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { boxOf, isDrawn } from "../model/track";
  import type { Track } from "../model/types";
  import { boxAround, minus } from "../model/vector";
  import { squares } from "./strokes";
  import TrackDrawing from "./TrackDrawing.svelte";
  import "./paper.css";

  const { track, entrances, children }: { track: Track; entrances?: boolean; children?: Snippet } = $props();
  let width = $state(200);
  let height = $state(200);

  const box = $derived(boxOf(track, 1.5));
  const size = $derived(minus(box.max, box.min));
  const pixel = $derived(Math.max(size[0] / (width || 1), size[1] / (height || 1)));
  const top = $derived(isDrawn(track) ? -box.max[1] : box.min[1]);
</script>

<div class="squared-paper" bind:clientWidth={width} bind:clientHeight={height}>
  <svg viewBox="{box.min[0]} {top} {size[0]} {size[1]}" aria-hidden="true">
    <g transform={isDrawn(track) ? "scale(1 -1)" : undefined} style:--px="{pixel}px">
      {#if pixel < 1 / 4.5}
        <path
          class="ruling"
          stroke-width={pixel / 2}
          d={squares(boxAround([box.min, box.max], pixel * Math.max(width, height)))}
        />
      {/if}
      <TrackDrawing {track} {entrances} />
      {@render children?.()}
    </g>
  </svg>
</div>
