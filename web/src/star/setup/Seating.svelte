<!-- @component Who sits in which tip. -->
<script lang="ts">
  import Face from "../../characters/Face.svelte";
  import { t as common } from "../../lib/locales";
  import type { Colour } from "../../lib/ui/colours";
  import type { SeatPlan } from "../../table/board-ui";
  import Outline, { project } from "../board/Outline.svelte";
  import { inkOn } from "../display/picture";
  import { tipPoint } from "../model/geometry";
  import { t } from "./locales";

  const { plans, colours, tips }: { plans: SeatPlan[]; colours: Colour[]; tips: number[] } = $props();
  const seats = $derived(colours.map((colour, seat) => ({ colour, seat, tip: tips[seat] ?? 1, plan: plans[seat] })));
  const inWords = $derived(seats.map(({ colour, tip }) => `${common(`colour.${colour}`)} S${tip}`).join(", "));
</script>

<svg class="star" viewBox="-120 -122 240 244" role="img" aria-label={t("seating", { seats: inWords })}>
  <Outline
    paints={new Map(seats.map(({ tip, colour }) => [tip, `var(--${colour})`]))}
    glass="color-mix(in oklab, var(--star-glass) 45%, var(--star-glow))"
    edge="var(--star-edge)"
  />
  {#each seats as { colour, seat, tip, plan } (seat)}
    {const { x, y } = $derived(project(tipPoint(tip)))}
    {#if plan?.kind === "bot" && plan.character}
      <circle cx={x} cy={y} r="20" fill="var(--surface)" stroke="var(--{colour})" stroke-width="3.5" />
      <svg x={x - 17} y={y - 18} width="34" height="34" aria-hidden="true"><Face character={plan.character} /></svg>
    {:else}
      <circle cx={x} cy={y} r="14" fill="var(--{colour})" stroke="var(--surface)" stroke-width="1.5" />
      <text {x} {y} fill="var(--{inkOn(colour)})">{seat + 1}</text>
    {/if}
  {/each}
</svg>

<style>
  .star {
    flex: none;
    width: clamp(140px, 46%, 230px);
  }

  text {
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
