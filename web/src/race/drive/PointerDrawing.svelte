<!-- @component A ring around the point that somebody shows to the table. -->
<script lang="ts">
  import type { Point } from "../model/vector";
  import { placer } from "../paper/context";

  const { at, ink }: { at: Point; ink: string } = $props();
  const place = placer();
</script>

<g class="pointer" transform="translate({place(at).join(" ")})" style:stroke={ink}>
  <circle />
  <circle class="ripple" />
</g>

<style>
  circle {
    r: max(0.6px, 12 * var(--px));
    stroke-width: calc(3 * var(--px));
  }

  @media (prefers-reduced-motion: no-preference) {
    .ripple {
      animation: spread 1s ease-out infinite;
    }
  }

  @keyframes spread {
    to {
      opacity: 0;
      scale: 3;
    }
  }
</style>
