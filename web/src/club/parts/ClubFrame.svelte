<!-- @component The frame of a club's pages: the way up, the title with its buttons, and what the socket has to say. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import type { Snippet } from "svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { t } from "../model/locales";

  interface Props {
    title: string;
    feed: { lost: boolean; refusal: unknown };
    ready: boolean;
    up?: { path: string; label: string };
    actions?: Snippet;
    children: Snippet;
  }

  const { title, feed, ready, up, actions, children }: Props = $props();
  const shown = $derived(ready && !feed.refusal);
</script>

{#snippet above()}
  {#if up && shown}
    <a class="up row nowrap small" href="#{up.path}"
      ><ChevronLeft size={18} /><span class="ellipsis">{up.label}</span></a
    >
  {/if}
{/snippet}

<Page {title} wide {above} actions={shown ? actions : undefined}>
  {#if feed.lost}
    <p class="notice warning small" role="alert">{t("lost")}</p>
  {/if}
  {#if shown}
    {@render children()}
  {:else}
    <Pending error={feed.refusal} />
    {#if feed.refusal}
      <p class="muted">{t("stranger")}</p>
      <OtherPeople />
    {/if}
  {/if}
</Page>

<style>
  .up {
    align-self: start;
    gap: 2px;
    max-width: 100%;
    min-height: 32px;
    margin: -8px 0 -14px -4px;
    font-weight: 560;
    text-decoration: none;

    & :global(svg) {
      flex: none;
    }
  }
</style>
