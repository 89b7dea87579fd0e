<!-- @component The main point and its neighbours, with the move aimed at and the way that braking would take after it. -->
<script lang="ts">
  import { leftOf, minus, type Point, plus, times, unit } from "../model/vector";
  import { getPaper, placer } from "../paper/context";
  import { dots, polygons, polyline } from "../paper/strokes";
  import ChoiceSymbol from "./ChoiceSymbol.svelte";
  import type { Driver } from "./drivers";
  import { brakingFrom } from "./trail";
  import type { Turn } from "./turn.svelte";

  const { turn, driver, neighbours }: { turn: Turn; driver: Driver; neighbours: 8 | 4 } = $props();
  const [paper, place] = [getPaper(), placer()];
  const from = $derived(driver.car.point);
  const main = $derived(turn.choices[0]?.to);
  const aim = $derived(turn.shown?.to);

  const braking = $derived.by((): Point[] => {
    if (!from) return [];
    const [origin, velocity] = aim ? [aim, minus(aim, from)] : [from, driver.car.velocity];
    return [origin, ...brakingFrom(paper(), origin, velocity, neighbours)].map(place);
  });

  function stopBar([before, end]: Point[]): string {
    if (!before || !end) return "";
    const side = times(unit(leftOf(minus(end, before))), 0.42);
    return polyline([plus(end, side), minus(end, side)]);
  }
</script>

<g class="choices" style:stroke={driver.ink} opacity={turn.open ? 1 : 0.45}>
  {#if from && main}
    <g class="braking">
      <path class="skid" d={polyline(braking)} />
      <path class="stops" d={dots(braking.slice(1))} />
      <path d={stopBar(braking.slice(-2))} />
    </g>
    <path class="coasting" d={polyline([from, main].map(place))} />
    <path class="main-point" d={polygons([paper().cell.map((corner) => plus(place(main), times(corner, 0.88)))])} />
    {#if aim}
      <path class="aim" d={polyline([from, aim].map(place))} />
    {/if}
  {/if}
  {#each turn.choices as choice (choice.action)}
    <g class="choice" transform="translate({place(choice.to)})" data-action={choice.action}>
      <ChoiceSymbol {choice} doomed={turn.isDoomed(choice)} flip={-1} />
    </g>
  {/each}
  {#if aim}
    <circle class="aim" cx={place(aim)[0]} cy={place(aim)[1]} r="0.46" />
  {/if}
</g>

<style>
  .choices {
    stroke-width: max(0.05px, var(--px));
  }

  .main-point {
    stroke-width: max(0.07px, 1.3 * var(--px));
  }

  .coasting {
    stroke-dasharray: 0.15 0.2;
  }

  .aim {
    stroke-width: max(0.11px, 2 * var(--px));
  }

  .braking {
    stroke-width: 0.13px;
    opacity: 0.7;
  }

  .skid {
    stroke-linecap: butt;
    stroke-width: 0.5px;
    opacity: 0.22;
  }

  .stops {
    stroke-width: 0.17px;
  }
</style>
