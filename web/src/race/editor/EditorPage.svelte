<!-- @component A blank sheet, or the track that the address names. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales/pages";
  import { isDrawn } from "../model/track";
  import { namesTrack, trackAt } from "../tracks/address";
  import Editor from "./Editor.svelte";

  const { query }: PageProps = $props();

  async function drawnTrack() {
    const track = await trackAt(query);
    if (!isDrawn(track)) throw new Error(t("editor.no-cells"));
    return track;
  }

  const original = new Resource(() => (namesTrack(query) ? drawnTrack() : null));
</script>

{#if original.error}
  <ErrorPage error={original.error} />
{:else if original.value || !namesTrack(query)}
  <Editor original={original.value} {query} />
{:else}
  <Spinner />
{/if}
