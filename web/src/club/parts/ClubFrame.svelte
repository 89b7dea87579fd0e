<!-- @component The frame of a club's pages: the way up, the title with its buttons, and what the socket has to say. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { t } from "../model/locales";
  import UpLink from "./UpLink.svelte";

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
    <UpLink {...up} />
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
