<script lang="ts">
  import { nameOf } from "../model/track";
  import type { Track } from "../model/types";
  import Thumbnail from "../paper/Thumbnail.svelte";

  const { track, detail, chosen = false }: { track: Track; detail?: string; chosen?: boolean } = $props();
</script>

<div class={["tile paper-frame small", { chosen }]}>
  <div class="picture"><Thumbnail {track} /></div>
  <strong class="ellipsis">{nameOf(track)}</strong>
  {#if detail}
    <span class="muted">{detail}</span>
  {/if}
</div>

<style>
  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    height: 100%;
    padding-bottom: 6px;
    background: var(--surface);
    color: var(--text);
  }

  .chosen {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .picture {
    position: relative;
    margin-bottom: 6px;
    aspect-ratio: 3 / 2;
    border-bottom: 1px solid var(--line);
  }

  strong,
  span {
    padding-inline: 10px;
  }

  strong {
    font-weight: 600;
  }
</style>
