<!-- @component Every track at hand, and the ways to get another. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Pencil from "@lucide/svelte/icons/pencil";
  import { Resource } from "../../lib/resource.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales/pages";
  import { PAPERS } from "../model/generated";
  import { catalogue } from "../model/services";
  import { paperOf } from "../model/track";
  import type { Track } from "../model/types";
  import { factsOf } from "./facts";
  import { importTrack } from "./files";
  import Generator from "./Generator.svelte";
  import { savedTracks, saveTrack } from "./saved";
  import TrackTile from "./TrackTile.svelte";

  const builtIn = new Resource(catalogue);
  const saved = new Resource(savedTracks);
  let refusal = $state("");
  let generating = $state(false);

  async function onfile(file: File) {
    refusal = "";
    try {
      navigate(`/race/track?saved=${await saveTrack(await importTrack(file))}`);
    } catch (error) {
      const text = errorText(error);
      refusal = text.startsWith(file.name) ? text : `${file.name}: ${text}`;
    }
  }
</script>

{#snippet trackList(title: string, source: string, tracks: { id: string; track: Track }[])}
  <h2>{title}</h2>
  <ul class="plain" aria-label={title}>
    {#each tracks as { id, track } (id)}
      <li>
        <a href="#/race/track?{source}={id}"><TrackTile {track} detail={factsOf(track, ["oil"])} /></a>
      </li>
    {/each}
  </ul>
{/snippet}

<Page title={t("tracks")} wide>
  <div class="row">
    <a class="button primary" href="#/race/editor"><Pencil size={18} />{t("editor.title")}</a>
    <button type="button" class="button" onclick={() => (generating = true)}>
      <Dices size={18} />{t("generator")}
    </button>
    <FileButton label={t("import")} {onfile} />
  </div>
  {#if refusal}
    <p class="notice warning" role="alert">{refusal}</p>
  {/if}
  <p class="small muted">{t("import.formats")}</p>
  {#if saved.value?.length}
    {@render trackList(t("tracks.saved"), "saved", saved.value)}
  {/if}
  {#if builtIn.value}
    {#each PAPERS as paper (paper)}
      {const tracks = $derived(builtIn.value.tracks.filter(({ track }) => paperOf(track).name === paper))}
      {@render trackList(t(`tracks.built-in.${paper}`), "track", tracks)}
    {/each}
  {:else}
    <Pending error={builtIn.error} />
  {/if}
</Page>
{#if generating}
  <Dialog title={t("generator")} onclose={() => (generating = false)}><Generator /></Dialog>
{/if}

<style>
  .notice {
    overflow-wrap: anywhere;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 24vw, 240px), 1fr));
    gap: 12px;
  }

  li a {
    display: block;
    height: 100%;
    border-radius: var(--radius-small);
    text-decoration: none;

    &:hover {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
</style>
