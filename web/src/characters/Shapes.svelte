<!-- @component Parts of a drawing, each with its own small motion. -->
<script lang="ts">
  import type { Shape } from "./looks";

  const { shapes }: { shapes: Shape[] } = $props();
</script>

{#each shapes as shape (shape.d)}
  <path d={shape.d} fill={shape.fill ?? "none"} stroke={shape.stroke} stroke-width={shape.width} class={shape.motion} />
{/each}

<style>
  path {
    transform-box: fill-box;
    transform-origin: center;
  }

  @media (prefers-reduced-motion: no-preference) {
    .flicker {
      transform-origin: bottom;
      animation: flicker 0.7s ease-in-out infinite alternate;
    }

    .sway,
    .sway-back {
      transform-origin: top;
      animation: sway 2.2s ease-in-out infinite alternate;
    }

    .sway-back {
      animation-direction: alternate-reverse;
    }

    .rise {
      animation: rise 3s linear infinite;
    }

    .spin {
      animation: spin 40s linear infinite;
    }

    .spark {
      animation: spark 0.9s ease-in-out infinite alternate;
    }
  }

  @keyframes flicker {
    to {
      transform: skewX(3deg) scaleY(1.04);
    }
  }

  @keyframes sway {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }

  @keyframes rise {
    from {
      translate: 0 8px;
      opacity: 0;
    }
    30% {
      opacity: 1;
    }
    to {
      translate: 0 -14px;
      opacity: 0;
    }
  }

  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  @keyframes spark {
    to {
      scale: 0.85;
    }
  }
</style>
