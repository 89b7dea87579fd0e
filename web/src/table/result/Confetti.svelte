<!-- @component One fall of confetti over the page. It takes no taps, and those who ask for less motion get none. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { COLOURS } from "../../lib/ui/colours";

  const flakes = Array.from({ length: 56 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    left: 100 * Math.random(),
    drift: 160 * (Math.random() - 0.5),
    delay: 0.7 * Math.random(),
    seconds: 1.7 + Math.random(),
  }));
  let falling = $state(flakes.length);
</script>

{#if falling && !prefersReducedMotion.current}
  <div class="confetti" aria-hidden="true" onanimationend={() => falling--}>
    {#each flakes as { colour, left, drift, delay, seconds }, index (index)}
      <i
        style:left="{left}%"
        style:background="var(--{colour})"
        style:--drift="{drift}px"
        style:--delay="{delay}s"
        style:--seconds="{seconds}s"
      ></i>
    {/each}
  </div>
{/if}

<style>
  .confetti {
    position: fixed;
    z-index: 50;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -16px;
    width: 8px;
    height: 13px;
    border-radius: 2px;
    animation: fall var(--seconds) var(--delay) ease-in forwards;
  }

  @keyframes fall {
    to {
      translate: var(--drift) calc(100vh + 40px);
      rotate: 1 1 0.4 900deg;
    }
  }
</style>
