<script lang="ts">
  import { t } from "../../lib/locales";
  import Failure from "../../lib/ui/Failure.svelte";
  import Page from "../../lib/ui/Page.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { type GamesPageProps, gameTitle, loadBoard } from "../games";
  import { Replay } from "../replay.svelte";
  import { Session } from "../session.svelte";
  import Table from "./Table.svelte";

  const { params, query, games }: GamesPageProps = $props();

  async function open() {
    const session = await Session.open(params.id ?? "");
    const replay = new Replay(session);
    const at = Number(query.get("at") ?? Infinity);
    const [ui] = await Promise.all([
      loadBoard(games, session.view.game),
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
    <Table title={gameTitle(games, session.view.game)} {session} {replay} {ui} />
  {/if}
{:catch error}
  {@render failure(error)}
{/await}
