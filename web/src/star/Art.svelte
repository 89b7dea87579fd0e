<script lang="ts">
  import Outline, { project } from "./board/Outline.svelte";
  import { CELLS, fold, middle, tipOf } from "./model/geometry";

  const ARMIES = new Map([
    [1, "#5b93ff"],
    [2, "#ff6259"],
    [3, "#3ecb76"],
    [4, "#f7cd3a"],
  ]);
  const marbles = CELLS.filter((cell) => ARMIES.has(tipOf(cell)) && /\.(000|100|010|001|200|020|002|111)/.test(cell))
    .map((cell) => ({ cell, ...project(fold(middle(cell))) }))
    .sort((one, other) => one.near - other.near);
</script>

<svg viewBox="-110 -110 220 220" aria-hidden="true">
  <Outline paints={ARMIES} glass="#6f96f5" edge="#d5e1ff" />
  {#each marbles as { cell, x, y } (cell)}
    <circle cx={x} cy={y} r="4.6" fill={ARMIES.get(tipOf(cell))} stroke="#141a33" stroke-width="0.7" />
    <circle cx={x - 1.4} cy={y - 1.6} r="1.3" fill="#fff" opacity="0.8" />
  {/each}
</svg>

<style>
  svg {
    background: radial-gradient(circle, #2a3768, #0e1226 85%);
  }
</style>
