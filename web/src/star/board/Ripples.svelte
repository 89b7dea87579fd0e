<!-- @component Ripples round a cell that somebody points at. They are CSS, so the star need not be drawn anew. -->
<script lang="ts">
  import type { Colour } from "../../lib/ui/colours";
  import type { Spot } from "../display/spot";

  const { spot, colour }: { spot: Spot; colour: Colour } = $props();
</script>

<span class="beacon" style:left="{spot.x}px" style:top="{spot.y}px" style:color="var(--{colour})"></span>

<style>
  .beacon {
    position: absolute;
    width: 56px;
    height: 56px;
    margin: -28px;
    border: 4px solid;
    border-radius: 50%;
    pointer-events: none;

    @media (prefers-reduced-motion: no-preference) {
      animation: ripple 1s ease-out infinite;
    }
  }

  @keyframes ripple {
    from {
      scale: 0.3;
    }

    60% {
      opacity: 1;
    }

    to {
      opacity: 0;
      scale: 1.3;
    }
  }
</style>
