<script lang="ts">
  import type { Point } from "../model/vector";
  import { placer } from "../paper/context";
  import { marks } from "../paper/strokes";

  interface Props {
    at: Point;
    ink: string;
    mark: string;
    toMove?: boolean;
    /** Not in anybody's way: finished, out, or a ghost. */
    hollow?: boolean;
    glide?: boolean;
  }

  const { at, ink, mark, toMove = false, hollow = false, glide = false }: Props = $props();
  const place = placer();
  const [x, y] = $derived(place(at));
</script>

<g class={["car", { hollow, glide }]} style:translate="{x}px {y}px" style:--car={ink}>
  {#if toMove}
    <circle class="halo" />
  {/if}
  <circle class="body" />
  <path d={marks(mark, [[0, 0]], 0.18)} />
</g>

<style>
  .halo {
    r: max(0.7px, 10 * var(--px));
    fill: var(--car);
    opacity: 0.2;
  }

  .body {
    r: max(0.37px, 4.5 * var(--px));
    fill: var(--car);
    stroke: var(--paper);
    stroke-width: 0.05px;
  }

  path {
    stroke: var(--paper);
    stroke-width: 0.08px;
  }

  .hollow {
    & .body {
      fill: var(--paper);
    }

    & * {
      stroke: var(--car);
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .glide {
      transition: translate 0.3s ease-out;
    }
  }
</style>
