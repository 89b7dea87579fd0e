<!-- @component A drawn track on the sheet, or as much of one as the editor has so far. -->
<script lang="ts">
  import { between, type Line, leftOf, minus, type Point, plus, times, unit } from "../model/vector";
  import Note from "./Note.svelte";
  import { arrow, arrowHead, EVERYWHERE, polygons, polyline } from "./strokes";

  interface Props {
    /** The outline, then the holes. */
    loops: Point[][];
    start: Line | null;
    finish?: Line | null;
    oil?: Point[][];
    gates?: Line[];
    entrances?: Line[];
    /** The gates that are still needed, by number. */
    due?: number[];
  }

  const { loops, start, finish, oil = [], gates = [], entrances = [], due }: Props = $props();
  const id = $props.id();
  const borders = $derived(polygons(loops));

  /** The point `squares` past the middle of a line. */
  function past([a, b]: Line, squares: number): Point {
    return plus(between(a, b), times(unit(leftOf(minus(b, a))), squares));
  }

  function shifted(line: Line, squares: number): Point[] {
    return line.map((end) => plus(end, minus(past(line, squares), past(line, 0))));
  }
</script>

<clipPath {id}><path d={borders} clip-rule="evenodd" /></clipPath>
{#if loops.length}
  <path class="verge" d={EVERYWHERE + borders} />
{/if}
{#each oil as slick}
  <path class="oil" d={polygons([slick])} />
{/each}
<g clip-path="url(#{id})">
  {#each gates as gate, index}
    <g class={["gate", { passed: due && !due.includes(index + 1) }]}>
      <path d={polyline(gate)} stroke-dasharray="0.3 0.35" />
      <path d={arrowHead([past(gate, 0), past(gate, 0.9)], 0.35)} />
    </g>
  {/each}
  {#if start}
    <path class="start" d={polyline(start)} />
    <path class="direction" d={arrow([past(start, 1.2), past(start, 3.4)], 0.6)} />
  {/if}
  {#each finish === undefined ? [start] : [finish] as flag}
    {#if flag}
      <path class="start" d={polyline(flag) + polyline(shifted(flag, 0.6))} />
      <path class="chequer" d={polyline(shifted(flag, 0.15))} />
      <path class="chequer" d={polyline(shifted(flag, 0.45))} stroke-dashoffset="0.3" />
    {/if}
  {/each}
</g>
{#if finish}
  <path class="direction" d={arrowHead([past(finish, 0), past(finish, 1.5)], 0.45)} />
{/if}
<path class="border" d={borders} />
<path class="border echo" d={borders} transform="translate(0.035 -0.03)" />
<path class="entrance" d={entrances.map(polyline).join("")} />
{#each gates as gate, index}
  <g class={{ passed: due && !due.includes(index + 1) }}><Note at={past(gate, 0)} text={index + 1} size={1.3} /></g>
{/each}

<style>
  .oil {
    fill: var(--oil);
    fill-opacity: 0.25;
    stroke: var(--oil);
    stroke-opacity: 0.6;
    stroke-width: max(0.05px, 0.7 * var(--px));
  }

  .gate {
    stroke: var(--orange);
    stroke-width: max(0.12px, 1.2 * var(--px));
  }

  .passed {
    opacity: 0.3;
  }

  .start {
    stroke: var(--ink);
    stroke-width: max(0.06px, var(--px));
  }

  .chequer {
    stroke: var(--ink);
    stroke-dasharray: 0.3;
    stroke-linecap: butt;
    stroke-width: 0.3px;
    opacity: 0.75;
  }

  .direction {
    stroke: var(--pencil);
    stroke-width: max(0.1px, var(--px));
    opacity: 0.7;
  }

  .border {
    stroke: var(--ink);
    stroke-width: max(0.1px, 1.3 * var(--px));
  }

  /* A ballpoint never leaves quite one line. */
  .echo {
    stroke-width: 0.06px;
    opacity: 0.4;
  }

  .entrance {
    stroke: var(--green);
    stroke-width: max(0.32px, 2.5 * var(--px));
  }
</style>
