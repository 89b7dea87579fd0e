<!-- @component The solver's findings on the paper: start points, narrow places and the optimal line. -->
<script lang="ts">
  import type { Inspection } from "../model/types";
  import { placer } from "../paper/context";
  import PencilLine from "../paper/PencilLine.svelte";
  import { dots } from "../paper/strokes";

  const { found, line }: { found: Inspection; line: boolean } = $props();
  const place = placer();
</script>

<path class="narrow" d={dots(found.narrow.map(place))} />
<path class="starts" d={dots(found.starts.map(place))} />
{#if line}
  <PencilLine points={found.path} />
{/if}

<style>
  .narrow {
    stroke: var(--orange);
    stroke-width: max(3px, 20 * var(--px));
    opacity: 0.3;
  }

  .starts {
    stroke: var(--accent);
    stroke-width: max(0.28px, 3 * var(--px));
  }
</style>
