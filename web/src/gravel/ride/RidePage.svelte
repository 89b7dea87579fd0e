<!-- @component A ride that this device leads: the riding screen, and at its end the story. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import Finished from "./Finished.svelte";
  import Riding from "./Riding.svelte";
  import { Session } from "./session.svelte";

  const { params }: PageProps = $props();
  // svelte-ignore state_referenced_locally (the app makes a new page for a new address)
  const opening = Session.open(params.id ?? "");

  onDestroy(() => opening.then((session) => session?.close()).catch(() => {}));
</script>

{#await opening}
  <Spinner label={t("ride.opening")} />
{:then session}
  {#if !session}
    <ErrorPage error={t("ride.not-here")} />
  {:else if session.view.phase === "done"}
    <Finished {session} />
  {:else}
    <Riding {session} />
  {/if}
{:catch error}
  <ErrorPage {error} />
{/await}
