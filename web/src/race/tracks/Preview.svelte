<!-- @component The track of an offer or a time trial. The lobby only names a large one, which comes on a tap. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales/pages";
  import { nameOf } from "../model/track";
  import type { Options, Track } from "../model/types";
  import Thumbnail from "../paper/Thumbnail.svelte";

  const { options }: { options: Options } = $props();
  const given = $derived(options.track as Track | { name: string; reference: string });
  let fetched = $state.raw<Track | null>(null);
  const track = $derived("reference" in given ? fetched : given);

  const show = new Task(async () => {
    if ("reference" in given) fetched = await request<Track>("GET", given.reference.replace("/api/", ""));
  });
</script>

{#if track}
  <div class="paper-frame" role="img" aria-label={t("board", { name: nameOf(track) })}>
    <Thumbnail {track} entrances={options.off_track === "entrances"} />
  </div>
{:else}
  <button type="button" class="button" disabled={show.running} onclick={show.run}>{t("track.show")}</button>
{/if}

<style>
  div {
    height: 160px;
  }
</style>
