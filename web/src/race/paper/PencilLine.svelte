<!-- @component A line that nobody has driven: the optimum, a hint, or a ghost's. -->
<script lang="ts">
  import type { Point } from "../model/vector";
  import { placer } from "./context";
  import { dots, polyline } from "./strokes";

  const { points, colour = "var(--good)" }: { points: readonly Point[]; colour?: string } = $props();
  const place = placer();
  const places = $derived(points.map(place));
</script>

<g class="pencil-line" style:stroke={colour}>
  <path class="line" d={polyline(places)} />
  <path class="stops" d={dots(places)} />
</g>

<style>
  .line {
    stroke-dasharray: calc(5 * var(--px));
    stroke-width: max(0.07px, 1.6 * var(--px));
  }

  .stops {
    stroke-width: max(0.26px, 5 * var(--px));
  }
</style>
