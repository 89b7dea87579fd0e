<!-- @component One track: its par, and all that can be done with it. -->
<script lang="ts">
  import { Resource } from "../../lib/resource.svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import { t } from "../locales/pages";
  import { nameOf } from "../model/track";
  import { trackAt } from "./address";
  import TrackDetails from "./TrackDetails.svelte";

  const { query }: PageProps = $props();
  const track = new Resource(() => trackAt(query));
</script>

<Page title={(track.value && nameOf(track.value)) || t("track")} wide>
  {#if track.value}
    <TrackDetails track={track.value} {query} />
  {:else}
    <Pending error={track.error} />
  {/if}
</Page>
