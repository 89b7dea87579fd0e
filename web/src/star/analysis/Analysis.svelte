<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Play from "@lucide/svelte/icons/play";
  import { onMount } from "svelte";
  import { navigate, type PageProps, rewriteAddress } from "../../lib/router.svelte";
  import type { Colour } from "../../lib/ui/colours";
  import Failure from "../../lib/ui/Failure.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { replay } from "../model/api";
  import { analysisPath, coloursOf, setupPath, startOf } from "./address";
  import Editor from "./Editor.svelte";
  import Explorer from "./Explorer.svelte";
  import ImportExport from "./ImportExport.svelte";
  import { Study } from "./study.svelte";
  import { readTree } from "./tree.svelte";

  const { query }: PageProps = $props();
  const viewpoint = new Viewpoint();
  let study = $state.raw<Study>();
  let failure = $state<unknown>();
  let mode = $state<"explore" | "edit" | "exchange">("explore");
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
    mode = "explore";
  }
</script>

<Screen title={t(mode === "edit" ? "editor" : "analysis")}>
  {#snippet actions()}
    {#if study && mode !== "edit"}
      <button type="button" class="button quiet" onclick={() => (mode = "edit")}>
        <Pencil size={18} /><span>{t("editor")}</span>
      </button>
      <button type="button" class="button quiet" onclick={() => (mode = "exchange")}>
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
  {:else if mode === "edit"}
    <Editor from={study.view} {colours} {viewpoint} ondone={load} oncancel={() => (mode = "explore")} />
  {:else}
    <Explorer {study} {colours} {viewpoint} />
  {/if}
</Screen>
{#if study && mode === "exchange"}
  <ImportExport
    position={study.view.position}
    path={study.path(colours)}
    onload={load}
    onclose={() => (mode = "explore")}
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
