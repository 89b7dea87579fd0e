<!-- @component What each mark on the board means. -->
<script lang="ts">
  import type { Mark, Paint } from "../display/picture";
  import { t } from "../locales/explaining";
  import FlatMark from "./FlatMark.svelte";

  const MARKS = {
    last: { shape: "dashes", paint: "text" },
    check: { shape: "burst", paint: "star-capture" },
    move: { shape: "dot", paint: "star-move" },
    "gives-check": { shape: "dot", paint: "star-move", sign: "check" },
    promotes: { shape: "dot", paint: "star-move", sign: "promotion" },
    barred: { shape: "dot", paint: "star-threat", sign: "barred" },
    capture: { shape: "ring", paint: "star-capture" },
    "their-move": { shape: "dot", paint: "star-their-move" },
    "their-capture": { shape: "ring", paint: "star-their-capture" },
    attack: { paint: "star-threat" },
    guard: { paint: "star-guard" },
    threat: { shape: "ring", paint: "star-threat" },
    lost: { shape: "hollow", paint: "star-threat" },
    advice: { paint: "star-advice" },
  } satisfies Record<string, Omit<Mark, "cell"> | { paint: Paint }>;
  const NAMES = Object.keys(MARKS) as (keyof typeof MARKS)[];
</script>

<ul class="plain stack small" style:--gap="6px">
  {#each NAMES as name (name)}
    {const mark = $derived(MARKS[name])}
    <li class="row nowrap" style:gap="10px">
      <svg viewBox="-15 -15 30 30" width="30" height="30" aria-hidden="true">
        {#if "shape" in mark}
          <FlatMark {...mark} x={0} y={0} size={mark.shape === "dot" ? 24 : 16} />
        {:else}
          <path d="M-12 0H12m-7-5l7 5l-7 5" stroke="var(--{mark.paint})" />
        {/if}
      </svg>
      {t(`mark.${name}`)}
    </li>
  {/each}
</ul>

<style>
  svg {
    flex: none;
  }

  path {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
  }
</style>
