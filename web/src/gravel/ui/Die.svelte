<!-- @component A die's face: pips on a W6, a number on a W20. -->
<script lang="ts">
  const { face, sides = 6, size = 40 }: { face: number; sides?: number; size?: number } = $props();
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg width={size} height={size} viewBox="0 0 40 40" role="img" aria-label={String(face)}>
  {#if sides === 6}
    <rect x="1.5" y="1.5" width="37" height="37" rx="8" />
    {#each PIPS[face - 1] ?? [] as pip (pip)}
      <circle cx={10.5 + (pip % 3) * 9.5} cy={10.5 + Math.floor(pip / 3) * 9.5} r="3.7" />
    {/each}
  {:else}
    <path d="M20 1.5 36.5 10.5V29.5L20 38.5 3.5 29.5V10.5Z" />
    <text x="20" y="26">{face}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    fill: #111;
  }

  rect,
  path {
    fill: #fff;
    stroke: #111;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  text {
    font-size: 17px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
