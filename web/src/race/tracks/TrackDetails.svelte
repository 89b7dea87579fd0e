<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Flag from "@lucide/svelte/icons/flag";
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Printer from "@lucide/svelte/icons/printer";
  import Save from "@lucide/svelte/icons/save";
  import Timer from "@lucide/svelte/icons/timer";
  import Trash from "@lucide/svelte/icons/trash";
  import Users from "@lucide/svelte/icons/users";
  import { Resource } from "../../lib/resource.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import ServerLink from "../../lib/ui/ServerLink.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt, toast } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales/pages";
  import { inspect } from "../model/services";
  import { isDrawn, paperOf } from "../model/track";
  import type { Track } from "../model/types";
  import Thumbnail from "../paper/Thumbnail.svelte";
  import { sharedQuery } from "./address";
  import Findings from "./Findings.svelte";
  import { factsOf } from "./facts";
  import { exportTrack } from "./files";
  import SolverReport from "./SolverReport.svelte";
  import { deleteTrack, saveTrack } from "./saved";

  /** `query` is the address that names `track`. */
  const { track, query }: { track: Track; query: URLSearchParams } = $props();
  const inspection = new Resource((signal) => inspect({ track }, signal));
  const savedAs = $derived(query.get("saved"));
  let line = $state(false);
  let link = $state("");
  let deleting = $state(false);

  async function share() {
    link = `/race/track?${query.has("track") ? query : await sharedQuery(track)}`;
  }

  const save = new Task(async () => {
    navigate(`/race/track?saved=${await saveTrack(track)}`, { replace: true });
    toast(t("track.saved"));
  });

  async function remove(id: string) {
    await deleteTrack(id);
    navigate("/race/tracks", { replace: true });
  }
</script>

<div class="details">
  <div class="picture paper-frame">
    <Thumbnail {track} entrances>
      {#if inspection.value}
        <Findings found={inspection.value} {line} />
      {/if}
    </Thumbnail>
  </div>
  <div class="stack">
    <p class="muted">{factsOf(track)}</p>
    <p role="status"><SolverReport {inspection} paper={paperOf(track)} /></p>
    <Switch label={t("track.line")} bind:checked={line} disabled={!inspection.value?.par} />
    <a class="button primary" href="#/new/race?{query}"><Flag size={18} />{t("track.race")}</a>
    <a class="button" href="#/new/race?{query}&alone=1"><Timer size={18} />{t("track.trial")}</a>
    <ServerLink path="/new-event?game=race&trial=1&{query}"><Users size={18} />{t("track.class-trial")}</ServerLink>
    <div class="more">
      <button type="button" class="button" onclick={() => attempt(share)}><Link size={18} />{t("track.share")}</button>
      <a class="button" href="#/race/print?{query}"><Printer size={18} />{t("print")}</a>
      <button type="button" class="button" onclick={() => attempt(() => exportTrack(track))}>
        <Download size={18} />{t("track.export")}
      </button>
      {#if isDrawn(track)}
        <a class="button" href="#/race/editor?{query}"><Pencil size={18} />{t("track.edit")}</a>
      {/if}
      {#if savedAs}
        <button type="button" class="button danger" onclick={() => (deleting = true)}>
          <Trash size={18} />{t("track.delete")}
        </button>
      {:else if !query.has("track")}
        <button type="button" class="button" onclick={save.run}><Save size={18} />{t("track.save")}</button>
      {/if}
    </div>
    <a class="small" href="#/race/tracks">{t("tracks.all")}</a>
  </div>
</div>
{#if link}
  <Dialog title={t("track.share")} onclose={() => (link = "")}>
    <p class="small muted">{t("track.share.hint")}</p>
    <Share path={link} label={t("track.link")} />
  </Dialog>
{/if}
{#if deleting && savedAs}
  <Confirm
    title={t("track.delete")}
    text={t("track.delete.hint")}
    onconfirm={() => remove(savedAs)}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  .details {
    display: grid;
    align-items: start;
    gap: 16px 24px;

    @media (width >= 760px) {
      grid-template-columns: minmax(0, 1fr) 320px;
    }
  }

  .picture {
    aspect-ratio: 4 / 3;
    border-radius: var(--radius);
  }

  .more {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
