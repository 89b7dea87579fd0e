<!-- @component A ride that this device leads: the riding screen, and at its end the story. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t as common } from "../../lib/locales";
  import type { PageProps } from "../../lib/router.svelte";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import Finished from "./Finished.svelte";
  import Riding from "./Riding.svelte";
  import { Session } from "./session.svelte";

  const { params }: PageProps = $props();
  // svelte-ignore state_referenced_locally (the shell makes a new page for a new address)
  const opening = Session.open(params.id ?? "");

  onMount(
    () => () =>
      void opening.then(
        (session) => session?.close(),
        () => {},
      ),
  );
</script>

{#await opening}
  <Spinner label={t("ride.opening")} />
{:then session}
  {#if !session}
    <Page title={common("problem")}><Failure error={t("ride.not-here")} /></Page>
  {:else if session.view.phase === "done"}
    <Finished {session} />
  {:else}
    <Riding {session} />
  {/if}
{:catch error}
  <Page title={common("problem")}><Failure {error} /></Page>
{/await}
