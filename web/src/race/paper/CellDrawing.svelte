<script lang="ts">
  import { checkpoints, filled, runsOf, walls } from "../model/cells";
  import { ROWS } from "../model/paper";
  import type { CellMap } from "../model/types";
  import Note from "./Note.svelte";
  import { EVERYWHERE } from "./strokes";

  /** `due` are the checkpoints that are still needed. */
  const { track, due }: { track: CellMap; due?: number[] } = $props();
  const id = $props.id();
  const rows = $derived(track.rows);
  const marked = $derived(checkpoints(rows));
  const strength = (number: number) => (!due || due.includes(number) ? 1 : 0.25);
</script>

<pattern {id} width="1" height="1" patternUnits="userSpaceOnUse">
  <path class="chequer" d="M0 0h.5v1h.5v-.5h-1z" />
</pattern>
<g transform="scale(1 -1)">
  <path class="verge" d={EVERYWHERE + filled(runsOf(rows, /[^#]+/g))} />
  <path class="start" d={filled(runsOf(rows, /S+/g))} />
  <path d={filled(runsOf(rows, /G+/g))} fill="url(#{id})" />
  {#each marked as { number, runs } (number)}
    <path class="checkpoint" d={filled(runs)} fill-opacity={strength(number)} />
  {/each}
  <path class="border" d={walls(rows)} />
</g>
{#each marked as { number, middle } (number)}
  <g opacity={strength(number)}><Note at={ROWS.place(middle)} text={number} size={1.5} /></g>
{/each}

<style>
  .chequer {
    fill: var(--ink);
    opacity: 0.55;
  }

  .start {
    fill: var(--green);
    opacity: 0.25;
  }

  .checkpoint {
    fill: var(--orange);
    opacity: 0.3;
  }

  .border {
    stroke: var(--ink);
    stroke-width: max(0.11px, 1.3 * var(--px));
  }
</style>
