<!-- @component A dot on each grid point that is on the track. -->
<script lang="ts">
  import type { Run } from "../model/types";
  import type { Box } from "../model/vector";

  const { runs, within }: { runs: readonly Run[]; within: Box } = $props();
  /** With more squares than this in view, the dots would be too small to see and slow to draw. */
  const MAX_SQUARES = 25_000;

  const path = $derived.by(() => {
    const { min, max } = within;
    if ((max[0] - min[0]) * (max[1] - min[1]) > MAX_SQUARES) return "";
    return runs
      .filter(([y, first, last]) => y >= min[1] && y <= max[1] && last >= min[0] && first <= max[0])
      .map(([y, first, last]) => `M${Math.max(first, Math.floor(min[0]))} ${y}H${Math.min(last, max[0]) + 0.1}`)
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
