<!-- @component The game's own board at one move, and at a key moment also before it and with the better move. -->
<script lang="ts">
  import Segmented from "../lib/ui/Segmented.svelte";
  import { attempt } from "../lib/ui/toasts.svelte";
  import type { BoardUi, Scene } from "../table/board-ui";
  import type { Replay } from "../table/replay.svelte";
  import { sceneOf } from "../table/scene";
  import type { Session } from "../table/session.svelte";
  import { t } from "./locales";
  import type { BetterMove, KeyMoment } from "./types";

  interface Props {
    session: Session;
    replay: Replay;
    ui: BoardUi;
    /** How many moves lead to the moment shown. */
    at: number;
    moment: KeyMoment | undefined;
  }

  const { session, replay, ui, at, moment }: Props = $props();
  const SLIDING_MS = 120;
  let choice = $derived<"before" | "played" | "better">(moment?.better ? "better" : "played");
  let fetched = $state.raw<{ seq: number; move: BetterMove } | null>(null);

  const played = $derived(replay.line[at - 1]);
  const better = $derived(played && fetched?.seq === played.seq ? { ...played, ...fetched.move } : null);
  const choices = $derived([
    { value: "before" as const, label: t("stage.before") },
    { value: "played" as const, label: t("stage.played") },
    ...(moment?.better ? [{ value: "better" as const, label: t("stage.better") }] : []),
  ]);
  const scene = $derived.by((): Scene => {
    const real = { ...sceneOf(session, replay), legal: [] };
    if (choice !== "better" || !better) return real;
    const moves = [...replay.line.slice(0, at - 1), better];
    return { ...real, state: better.state, toMove: better.to_move, moves, result: null, fresh: false };
  });

  $effect(() => {
    const count = choice === "played" ? at : at - 1;
    const timer = setTimeout(() => attempt(() => replay.show(count)), SLIDING_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!moment?.better) return;
    const { seq } = moment.move;
    void attempt(async () => {
      const move = await session.ask<BetterMove>("GET", `/review/better/${seq}`);
      if (seq === played?.seq) fetched = { seq, move };
    });
  });
</script>

<div class="board"><ui.Board {scene} play={async () => false} lookOnly /></div>
{#if played}
  <Segmented label={t("stage.show")} options={choices} bind:value={choice} />
{/if}
<div class="row small">
  <p class="grow" aria-live="polite">
    {#if played}
      {t("stage.move", { number: at, move: ui.describe(played, scene.options, replay.line[at - 2]) })}
    {:else}
      {t("stage.start")}
    {/if}
    {#if better && moment?.better}
      <br><b>{t("stage.instead", { move: ui.describe(better, scene.options) })}</b>
    {/if}
  </p>
  <a class="button" href="#/table/{session.view.id}?at={replay.line[at - (moment ? 2 : 1)]?.seq ?? 0}">
    {t("stage.open")}
  </a>
</div>

<style>
  .board {
    position: relative;
    height: clamp(340px, 56vh, 520px);
    overflow: hidden;
    border-radius: var(--radius-small);
  }

  b {
    color: var(--good);
    font-weight: 560;
  }
</style>
