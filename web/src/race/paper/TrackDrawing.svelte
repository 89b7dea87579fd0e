<script lang="ts">
  import { isDrawn } from "../track";
  import type { Track } from "../types";
  import CellDrawing from "./CellDrawing.svelte";
  import LineDrawing from "./LineDrawing.svelte";

  const { track, due }: { track: Track; due?: number[] } = $props();
</script>

{#if isDrawn(track)}
  {const { outline, holes = [], start, finish, oil, gates, entrances } = $derived(track)}
  <LineDrawing loops={[outline, ...holes]} {start} {finish} {oil} {gates} {entrances} {due} />
{:else}
  <CellDrawing {track} {due} />
{/if}
