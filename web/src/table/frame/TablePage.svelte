<script lang="ts">
  import { isLocal } from "../../lib/backend";
  import { rewriteAddress } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { type GamesPageProps, gameTitle, loadBoard } from "../games";
  import { t } from "../locales";
  import { hostName } from "../names";
  import { Replay } from "../replay.svelte";
  import { visit } from "../talk/visit.svelte";
  import type { View } from "../types";
  import Table from "./Table.svelte";

  const { params, query, games }: GamesPageProps = $props();

  /** What to tell somebody whose table has gone, if it was theirs too. */
  function calledOff({ seats, challenge }: View): string | false {
    if (challenge && seats.some((seat) => seat.awaits_me)) return t("challenge.withdrawn", { name: hostName(seats) });
    return seats.some((seat) => seat.mine || seat.awaits_me) && t("deleted");
  }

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
    <ErrorPage error={(session.refusal.code === "no-table" && calledOff(session.view)) || session.refusal} />
  {:else}
    <Table title={gameTitle(games, session.view.game)} {conversation} {replay} {ui} {seat} />
  {/if}
{:catch error}
  <ErrorPage {error} />
{/await}
