<script lang="ts">
  import { t } from "../../locales";
  import type { PageProps } from "../../shell/router.svelte";
  import Failure from "../../shell/ui/Failure.svelte";
  import Page from "../../shell/ui/Page.svelte";
  import Spinner from "../../shell/ui/Spinner.svelte";
  import { loadBoard } from "../boards";
  import { Replay } from "../replay.svelte";
  import { Session } from "../session.svelte";
  import Table from "./Table.svelte";

  const { params, query }: PageProps = $props();

  async function open() {
    const session = await Session.open(params.id ?? "");
    const replay = new Replay(session);
    const at = Number(query.get("at") ?? Infinity);
    const [ui] = await Promise.all([
      loadBoard(session.view.game),
      replay.show(replay.line.filter(({ seq }) => seq <= at).length),
    ]);
    return { session, replay, ui };
  }
</script>

{#snippet failure(error: unknown)}
  <Page title={t("problem")}><Failure {error} /></Page>
{/snippet}

{#await open()}
  <Spinner />
{:then { session, replay, ui }}
  {#if session.refusal}
    {@render failure(session.refusal)}
  {:else}
    <Table {session} {replay} {ui} />
  {/if}
{:catch error}
  {@render failure(error)}
{/await}
