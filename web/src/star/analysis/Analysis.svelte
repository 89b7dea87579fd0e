<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Play from "@lucide/svelte/icons/play";
  import { onMount } from "svelte";
  import { Draft } from "../../lib/draft.svelte";
  import { navigate, type PageProps, rewriteAddress } from "../../lib/router.svelte";
  import { Stored } from "../../lib/stored.svelte";
  import type { Colour } from "../../lib/ui/colours";
  import Failure from "../../lib/ui/Failure.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { replay } from "../model/api";
  import type { View } from "../model/types";
  import { analysisPath, coloursOf, setupPath, startOf } from "./address";
  import Editor from "./Editor.svelte";
  import Explorer from "./Explorer.svelte";
  import ImportExport from "./ImportExport.svelte";
  import { Study } from "./study.svelte";
  import { readTree } from "./tree.svelte";
  import { unjudged } from "./unjudged";

  const { query }: PageProps = $props();
  const viewpoint = new Viewpoint();
  let study = $state.raw<Study>();
  let failure = $state<unknown>();
  let exchanging = $state(false);
  /** The pieces in the editor, until they are done or discarded. */
  const placed = new Draft<View | null>("star.editor", null);
  // Another address, such as a game's, is shown as asked, and the work waits.
  const leftAt = new Stored("star.editor-at", "");
  let editing = $state(placed.value !== null && leftAt.value === location.hash);
  const colours = $derived(study ? coloursOf(query, study.view.players) : []);

  onMount(async () => {
    try {
      const root = readTree(query.get("moves") ?? "");
      if (!root) throw new Error(t("analysis.broken"));
      study = await Study.open(startOf(query), root, Number(query.get("at")));
    } catch (error) {
      failure = error;
    }
  });

  $effect(() => {
    if (study) rewriteAddress(study.path(colours));
  });

  async function load(position: string, kept: Colour[] = []) {
    const { view } = await replay({ position });
    // A new entry in the browser's history lets its back button return to the variations left behind.
    navigate(analysisPath({ position: view.position }, kept));
    exchanging = false;
  }

  const isChanged = (from: View) => JSON.stringify(placed.value) !== JSON.stringify(unjudged(from));

  function edit(from: View) {
    const left = placed.value;
    if (leftAt.value !== location.hash || !left) placed.value = unjudged(from);
    if (left && left !== placed.value) offerUndo(t("editor.replaced"), () => (placed.value = left));
    leftAt.value = location.hash;
    editing = true;
  }

  async function finishEditing(position: string, kept: Colour[]) {
    if (study && isChanged(study.view)) await load(position, kept);
    editing = false;
    placed.value = null;
  }

  function discard(from: View) {
    const changed = isChanged(from);
    const bringBack = placed.reset();
    editing = false;
    if (!changed) return;
    offerUndo(t("editor.discarded"), () => {
      bringBack();
      editing = true;
    });
  }
</script>

<Screen title={t(editing ? "editor" : "analysis")}>
  {#snippet actions()}
    {#if study && !editing}
      {const { view } = $derived(study)}
      <button type="button" class="button quiet" onclick={() => edit(view)}>
        <Pencil size={18} /><span>{t("editor")}</span>
      </button>
      <button type="button" class="button quiet" onclick={() => (exchanging = true)}>
        <Link size={18} /><span>{t("exchange")}</span>
      </button>
      {#if !study.view.outcome}
        <a class="button quiet" href="#{setupPath(study.view.position, colours)}">
          <Play size={18} /><span>{t("analysis.play")}</span>
        </a>
      {/if}
    {/if}
  {/snippet}

  {#if failure}
    <div class="failure"><Failure error={failure} /></div>
  {:else if !study}
    <Spinner />
  {:else if editing && placed.value}
    {const { view } = $derived(study)}
    <Editor bind:draft={placed.value} {colours} {viewpoint} ondone={finishEditing} oncancel={() => discard(view)} />
  {:else}
    <Explorer {study} {colours} {viewpoint} />
  {/if}
</Screen>
{#if study && exchanging}
  <ImportExport
    position={study.view.position}
    path={study.path(colours)}
    onload={load}
    onclose={() => (exchanging = false)}
  />
{/if}

<style>
  .failure {
    padding: 16px;
  }

  @media (width < 700px) {
    .button {
      padding-inline: 12px;
    }

    span {
      position: absolute;
      opacity: 0;
      font-size: 0;
    }
  }
</style>
