<script lang="ts">
  import type { Point } from "../model/vector";
  import { placer } from "../paper/context";
  import { bursts, marks, polyline } from "../paper/strokes";
  import type { Driver } from "./drivers";
  import { stopsOf } from "./trail";

  interface Props {
    driver: Driver;
    /** Whether its last stroke is being drawn just now. */
    fresh?: boolean;
    faint?: boolean;
  }

  const { driver, fresh = false, faint = false }: Props = $props();
  const { strokes, tows, crashes } = $derived(driver.trail);
  const place = placer();
  const line = (points: Point[]) => polyline(points.map(place));
</script>

<g class="trail" style:stroke={driver.ink} opacity={faint ? 0.55 : 1}>
  <path d={strokes.slice(0, -1).map(line).join("")} />
  {#key strokes.length}
    <path class={{ fresh }} pathLength="1" d={line(strokes.at(-1) ?? [])} />
  {/key}
  <path class="tow" d={tows.map(line).join("")} />
  <path class="crash" d={bursts(crashes.map(place), 0.5)} />
  <path d={marks(driver.mark, stopsOf(driver.trail).map(place), 0.19)} />
</g>

<style>
  g {
    stroke-width: max(0.075px, 1.4 * var(--px));
  }

  .tow {
    stroke-dasharray: 0 0.2;
  }

  .crash {
    fill: var(--warning-soft);
    stroke-width: max(0.05px, var(--px));
  }

  @media (prefers-reduced-motion: no-preference) {
    .fresh {
      animation: draw 0.3s ease-out;
    }
  }

  @keyframes draw {
    from {
      stroke-dasharray: 0 1;
    }

    to {
      stroke-dasharray: 1 1;
    }
  }
</style>
