<!-- @component A dot on each grid point that is on the track. -->
<script lang="ts">
  import type { Run } from "../model/types";
  import type { Box } from "../model/vector";
  import { placer } from "./context";

  const { runs, within }: { runs: readonly Run[]; within: Box } = $props();
  const place = placer();
  /** With more squares than this in view, the dots would be too small to see and slow to draw. */
  const MAX_SQUARES = 25_000;

  const path = $derived.by(() => {
    const { min, max } = within;
    if ((max[0] - min[0]) * (max[1] - min[1]) > MAX_SQUARES) return "";
    return runs
      .map(([row, first, last]) => {
        const [shift, y] = place([0, row]);
        const [left, right] = [Math.max(first, Math.floor(min[0] - shift)), Math.min(last, max[0] - shift)];
        return y >= min[1] && y <= max[1] && left <= right ? `M${left + shift} ${y}H${right + shift + 0.1}` : "";
      })
      .join("");
  });
</script>

<path class="track-points" d={path} />

<style>
  path {
    stroke: var(--pencil);
    stroke-dasharray: 0 1;
    stroke-width: max(0.12px, 2 * var(--px));
    opacity: 0.7;
  }
</style>
