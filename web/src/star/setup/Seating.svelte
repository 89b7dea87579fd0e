<!-- @component Who sits in which tip. -->
<script lang="ts">
  import { t as common } from "../../lib/locales";
  import type { Colour } from "../../lib/ui/colours";
  import Outline, { project } from "../board/Outline.svelte";
  import { inkOn } from "../display/picture";
  import { tipPoint } from "../model/geometry";
  import { t } from "./locales";

  const { colours, tips }: { colours: Colour[]; tips: number[] } = $props();
  const seats = $derived(colours.map((colour, seat) => ({ colour, seat, tip: tips[seat] ?? 1 })));
  const inWords = $derived(seats.map(({ colour, tip }) => `${common(`colour.${colour}`)} S${tip}`).join(", "));
</script>

<svg viewBox="-112 -116 224 232" role="img" aria-label={t("seating", { seats: inWords })}>
  <Outline
    paints={new Map(seats.map(({ tip, colour }) => [tip, `var(--${colour})`]))}
    glass="var(--line)"
    edge="var(--muted)"
  />
  {#each seats as { colour, seat, tip } (seat)}
    {const { x, y } = $derived(project(tipPoint(tip)))}
    <circle cx={x} cy={y} r="14" fill="var(--{colour})" stroke="var(--surface)" stroke-width="2" />
    <text {x} {y} fill="var(--{inkOn(colour)})">{seat + 1}</text>
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 160px;
  }

  text {
    font-size: 17px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
