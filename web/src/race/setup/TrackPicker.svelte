<script lang="ts">
  import { untrack } from "svelte";
  import { Resource } from "../../lib/resource.svelte";
  import { t } from "../locales";
  import { catalogue } from "../model/services";
  import { nameOf } from "../model/track";
  import type { Track } from "../model/types";
  import { savedTracks } from "../tracks/saved";
  import TrackTile from "../tracks/TrackTile.svelte";

  const { track, onchange }: { track: Track; onchange(track: Track): void } = $props();
  const name = $props.id();
  const given = untrack(() => $state.snapshot(track));
  const builtIn = new Resource(catalogue);
  const saved = new Resource(savedTracks);

  const chosen = $derived(JSON.stringify(track));
  const offered = $derived.by(() => {
    const known = [...(builtIn.value?.tracks ?? []), ...(saved.value ?? [])].map(({ track }) => track);
    // The one that the page opened with comes first, once, so that it is in view.
    return [...new Map([given, ...known].map((track) => [JSON.stringify(track), track]))];
  });
</script>

<div role="radiogroup" aria-label={t("track")}>
  {#each offered as [text, offer] (text)}
    <label class="custom-input" aria-label={nameOf(offer)}>
      <input type="radio" class="visually-hidden" {name} checked={text === chosen} onchange={() => onchange(offer)}>
      <TrackTile track={offer} chosen={text === chosen} />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 136px;
    grid-auto-flow: column;
    gap: 10px;
    margin: -4px;
    padding: 4px 4px 8px;
    overflow-x: auto;
  }

  label {
    display: grid;
    border-radius: var(--radius-small);
    outline-offset: 2px;
    cursor: pointer;
  }
</style>
