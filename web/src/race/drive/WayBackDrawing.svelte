<!-- @component Where a car that is off the track may come back on. -->
<script lang="ts">
  import { isDrawn } from "../model/track";
  import type { Track, WayBack } from "../model/types";
  import { placer } from "../paper/context";
  import { polyline } from "../paper/strokes";

  const { way, track }: { way: WayBack; track: Track } = $props();
  const entrance = $derived(isDrawn(track) && way.entrance !== null ? track.entrances?.[way.entrance] : undefined);
  const place = placer();
  const [cx, cy] = $derived(place(way.left_at));
</script>

{#if entrance}
  <path d={polyline(entrance.map(place))} />
{:else if way.reach}
  <circle {cx} {cy} r={way.reach} />
{/if}

<style>
  path {
    stroke: var(--green);
    stroke-width: 1.6px;
    opacity: 0.3;
  }

  circle {
    fill: var(--green);
    fill-opacity: 0.1;
    stroke: var(--green);
    stroke-dasharray: 0.2 0.25;
    stroke-width: 0.06px;
  }
</style>
