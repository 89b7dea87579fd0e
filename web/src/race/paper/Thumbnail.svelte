<!-- @component A whole track as a picture that fills its box. Its children draw on its paper. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { boxOf, paperOf } from "../model/track";
  import type { Track } from "../model/types";
  import { between, boxAround, minus, plus, times } from "../model/vector";
  import Ruled from "./Ruled.svelte";
  import TrackDrawing from "./TrackDrawing.svelte";
  import "./paper.css";

  const { track, entrances, children }: { track: Track; entrances?: boolean; children?: Snippet } = $props();
  let width = $state(200);
  let height = $state(200);

  const box = $derived(boxOf(track, 1.5));
  const size = $derived(minus(box.max, box.min));
  const pixel = $derived(Math.max(size[0] / (width || 1), size[1] / (height || 1)));
  const paper = $derived(paperOf(track));
  const isFine = $derived(pixel * (paper.finest + 0.5) > 1);
  const middle = $derived(between(box.min, box.max));
  const inView = $derived(boxAround([-1, 1].map((side) => plus(middle, times([width, height], (side * pixel) / 2)))));
</script>

<div class="squared-paper" bind:clientWidth={width} bind:clientHeight={height}>
  <svg viewBox="{box.min[0]} {-box.max[1]} {size[0]} {size[1]}" aria-hidden="true">
    <g transform="scale(1 -1)" style:--px="{pixel}px">
      <!-- Where they would be too small to see, larger hexagons still tell the paper. -->
      <Ruled
        {paper}
        box={isFine && !paper.edges ? null : inView}
        width={pixel / 2}
        step={isFine ? Math.ceil(9 * pixel) : 1}
      >
        <TrackDrawing {track} {entrances} />
        {@render children?.()}
      </Ruled>
    </g>
  </svg>
</div>
