<script lang="ts">
  import { isDrawn, shapesOf } from "../model/track";
  import type { Track } from "../model/types";
  import CellDrawing from "./CellDrawing.svelte";
  import LineDrawing from "./LineDrawing.svelte";

  interface Props {
    track: Track;
    due?: number[];
    /** Entrances only matter under one rule, and would puzzle whoever races under another. */
    entrances?: boolean;
  }

  const { track, due, entrances = false }: Props = $props();
</script>

{#if isDrawn(track)}
  {const shapes = $derived(shapesOf(track))}
  <LineDrawing {...shapes} finish={shapes.finish ?? undefined} entrances={entrances ? shapes.entrances : []} {due} />
{:else}
  <CellDrawing {track} {due} />
{/if}
