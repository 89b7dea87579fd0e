<!-- @component A mark in a flat drawing, around a middle and for cells of one `size`. -->
<script lang="ts">
  import type { Mark } from "../display/picture";
  import { SIGNS } from "../model/glyphs";

  const { shape, sign, paint, x, y, size }: Omit<Mark, "cell"> & { x: number; y: number; size: number } = $props();
  const colour = $derived(`var(--${paint})`);
  const half = $derived(size * 0.6);
  const spikes = $derived(
    Array.from({ length: 20 }, (_, index) => {
      const [angle, radius] = [(index * Math.PI) / 10, size * (index % 2 ? 0.55 : 0.9)];
      return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`;
    }).join(" "),
  );
</script>

{#if shape === "dot"}
  <circle cx={x} cy={y} r={size * (sign ? 0.42 : 0.27)} fill={colour} />
  {#if sign}
    <path d={SIGNS[sign]} fill="var(--star-ink)" transform="translate({x} {y}) scale({size / 40}) translate(-12 -12)" />
  {/if}
{:else if shape === "burst"}
  <polygon class="outline" points={spikes} stroke={colour} />
{:else if shape === "hollow"}
  <path class="outline" d="M{x - half} {y}L{x} {y - half}L{x + half} {y}L{x} {y + half}z" stroke={colour} />
{:else}
  <circle class={["outline", shape]} cx={x} cy={y} r={size * 0.56} stroke={colour} />
{/if}

<style>
  .outline {
    fill: none;
    stroke-width: 2;
  }

  .dashes {
    stroke-dasharray: 3 3;
  }
</style>
