<script lang="ts">
  import { isLocal } from "../../lib/backend";
  import { rewriteAddress } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { type GamesPageProps, gameTitle, loadBoard } from "../games";
  import { t } from "../locales";
  import { Replay } from "../replay.svelte";
  import { visit } from "../talk/visit.svelte";
  import Table from "./Table.svelte";

  const { params, query, games }: GamesPageProps = $props();

  async function open() {
    const conversation = await visit(params.id ?? "");
    const { session } = conversation;
    const replay = new Replay(session);
    const at = Number(query.get("at") ?? Infinity);
    const [ui] = await Promise.all([
      loadBoard(games, session.view.game),
      replay.show(replay.line.filter(({ seq }) => seq <= at).length),
    ]);
    const seat = session.view.seats.findIndex((_, index) => query.get("seat") === String(index));
    if (seat >= 0) rewriteAddress(`/table/${session.view.id}`);
    return { session, conversation, replay, ui, seat: seat < 0 ? null : seat };
  }
</script>

{#await open()}
  <Spinner label={isLocal(params.id ?? "") ? t("status.starting") : undefined} />
{:then { session, conversation, replay, ui, seat }}
  {#if session.refusal}
    {const calledOff = $derived(
      session.refusal.code === "no-table" && session.view.seats.some((seat) => seat.mine || seat.awaits_me),
    )}
    <ErrorPage error={calledOff ? t("deleted") : session.refusal} />
  {:else}
    <Table title={gameTitle(games, session.view.game)} {conversation} {replay} {ui} {seat} />
  {/if}
{:catch error}
  <ErrorPage {error} />
{/await}
