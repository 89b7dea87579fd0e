<!-- @component What a move would do, told by shape as well as by colour. It is one square large, around the origin. -->
<script lang="ts">
  import type { Choice } from "../model/types";
  import { bursts } from "../paper/strokes";

  const { choice, doomed, flip = 1 }: { choice: Choice; doomed: boolean; flip?: number } = $props();
  const outcome = $derived(choice.outcome);
</script>

<g class={[doomed ? "doomed" : outcome, { barred: !choice.legal }]} transform="scale(1 {flip})">
  {#if doomed}
    <path class="shape" d="M0-.3.31.24H-.31z" />
    <path d="M0-.1v.14M0 .14v0" />
  {:else if outcome === "off" || outcome === "barred"}
    <path class="cross" d="M-.19-.19l.38.38m0-.38-.38.38" />
  {:else if outcome === "blocked"}
    <circle r="0.27" />
    <path d="M-.19.19l.38-.38" />
  {:else if outcome === "hit"}
    <path class="shape" d={bursts([[0, 0]], 0.34)} />
  {:else}
    <circle class="shape" r="0.24" />
    {#if outcome === "finish"}
      <path class="flag" d="M0-.24A.24.24 0 0 1 .24 0H-.24A.24.24 0 0 0 0 .24z" />
    {/if}
  {/if}
</g>

<style>
  g {
    color: var(--good);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.065px;
  }

  .shape {
    fill: color-mix(in srgb, currentColor 18%, var(--surface));
  }

  .flag {
    fill: currentColor;
    stroke: none;
  }

  .cross {
    stroke-width: 0.085px;
  }

  .doomed,
  .hit,
  .outside {
    color: var(--warning);
  }

  .off,
  .barred {
    color: var(--danger);
  }

  .barred {
    opacity: 0.55;
  }

  .blocked {
    color: var(--text);
    opacity: 0.8;
  }
</style>
