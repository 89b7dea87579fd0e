<!-- @component The whole track in small, with the cars and the part that is in view. -->
<script lang="ts">
  import { paperOf } from "../model/track";
  import type { Track } from "../model/types";
  import type { Box } from "../model/vector";
  import { dots } from "../paper/strokes";
  import Thumbnail from "../paper/Thumbnail.svelte";
  import type { Driver } from "./drivers";

  const { track, drivers, visible }: { track: Track; drivers: Driver[]; visible: Box } = $props();
  const { min, max } = $derived(visible);
</script>

<div class="minimap paper-frame">
  <Thumbnail {track}>
    <rect x={min[0]} y={min[1]} width={max[0] - min[0]} height={max[1] - min[1]} />
    {#each drivers as { seat, car, ink } (seat)}
      <path d={dots(car.point ? [paperOf(track).place(car.point)] : [])} style:stroke={ink} />
    {/each}
  </Thumbnail>
</div>

<style>
  div {
    position: absolute;
    top: 8px;
    left: 8px;
    width: clamp(88px, 16%, 150px);
    aspect-ratio: 4 / 3;
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  rect {
    fill: var(--accent);
    opacity: 0.13;
  }

  path {
    stroke-width: calc(6 * var(--px));
  }
</style>
