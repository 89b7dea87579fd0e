<!-- @component The board with the chart under it, what there is to say of the move shown, and the list of mistakes. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { onMount, untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { movesOfKey } from "../lib/device/keys";
  import { rewriteAddress } from "../lib/router.svelte";
  import IconButton from "../lib/ui/IconButton.svelte";
  import Segmented from "../lib/ui/Segmented.svelte";
  import type { BoardUi } from "../table/board-ui";
  import { t as table } from "../table/locales";
  import { Replay } from "../table/replay.svelte";
  import { sceneOf } from "../table/scene";
  import type { Session } from "../table/session.svelte";
  import Chart from "./Chart.svelte";
  import GradeMark from "./GradeMark.svelte";
  import LessonPanel from "./LessonPanel.svelte";
  import { isSolved, Lesson } from "./lesson.svelte";
  import { t } from "./locales";
  import Mistakes from "./Mistakes.svelte";
  import { keepForPractice } from "./practice";
  import Stage from "./Stage.svelte";
  import type { Story, ToldMistake } from "./types";
  import { tellerFor } from "./words";

  interface Props {
    story: Story;
    session: Session;
    ui: BoardUi;
    /** The number of the move that the address names. */
    first: number | null;
  }

  const { story, session, ui, first }: Props = $props();
  const replay = untrack(() => new Replay(session));
  const { players, options } = $derived(sceneOf(session, replay));
  const teller = $derived(tellerFor(ui, { players, options }));
  const last = $derived(story.seqs.length);
  const numberOf = ({ mistake }: ToldMistake) => mistake.move.number;
  const own = $derived(story.mistakes.filter(({ mistake }) => players[mistake.move.seat]?.mine));
  const hasSides = $derived(players.some(({ mine }) => mine) && players.some(({ mine }) => !mine));

  let whose = $state(untrack(() => (own.length ? "mine" : "all")));
  let at = $state(0);
  let lesson = $state.raw<Lesson | null>(null);
  let top: HTMLElement;
  const solved = new SvelteSet<number>();
  const listed = $derived(whose === "mine" ? own : story.mistakes);
  const here = $derived(story.mistakes.find((told) => numberOf(told) === at));
  const previous = $derived(listed.findLast((told) => numberOf(told) < at));
  const next = $derived(listed.find((told) => numberOf(told) > at));
  const played = $derived(replay.line[at - 1]);
  const name = $derived(players[played?.seat ?? 0]?.name ?? "");
  const gradeName = ({ mistake: { grade } }: ToldMistake) =>
    grade === "missed-win" ? story.missed_heading : t(grade === "blunder" ? grade : "mistake");

  /** Show the game after `count` moves. With `explain`, a mistake there is opened. */
  function go(count: number, explain = false) {
    at = Math.max(0, Math.min(count, last));
    lesson?.playback?.stop();
    lesson = explain && here ? new Lesson(session.view.id, here) : null;
  }

  /** For what is picked further down the page. */
  export function open(count: number): void {
    go(count, true);
    top.scrollIntoView({ block: "nearest" });
  }

  untrack(() => go(first ?? (listed[0] ? numberOf(listed[0]) : last), true));
  // Nothing on this page depends on it, and the next visit tries again.
  onMount(() => void keepForPractice(story, session, ui, players).catch(() => {}));

  $effect(() => {
    // Safari refuses more than a hundred new addresses in ten seconds, which a drag across the chart would ask for.
    if (lesson) rewriteAddress(`/review/${session.view.id}?move=${at}`);
  });

  $effect(() => {
    if (lesson?.tried && isSolved(lesson.tried)) solved.add(at);
  });

  function onkeydown(event: KeyboardEvent) {
    const moves = movesOfKey(event);
    if (!moves || lesson?.mode === "try") return;
    if (lesson?.playback) void lesson.playback.step(moves);
    else go(at + moves);
  }
</script>

<svelte:window {onkeydown} />

{#snippet jump(told: ToldMistake | undefined, way: "previous" | "next")}
  <IconButton
    icon={way === "next" ? ChevronRight : ChevronLeft}
    label={t(`mistake.${way}`)}
    quiet
    tooltip
    data-repeats
    aria-disabled={!told}
    onclick={() => told && go(numberOf(told), true)}
  />
{/snippet}

<div class="walkthrough">
  <section class="stage screen-only" aria-label={t("stage")} bind:this={top}>
    <Stage {session} {replay} {ui} {at} {lesson} />
  </section>
  <div class="chart"><Chart {story} {players} mistakes={listed} {at} onpick={go} /></div>

  <div class="side screen-only">
    <section class="card stack" aria-label={t("this-move")}>
      <header class="row nowrap">
        {#if here}
          <GradeMark grade={here.mistake.grade} solved={solved.has(at)} />
        {/if}
        <h2 class="grow">
          {here ? gradeName(here) : played ? t("move", { number: at }) : t("stage.start")}
          {#if played}
            <span class="muted">{name}{here ? ` · ${t("move", { number: at })}` : ""}</span>
          {/if}
        </h2>
        {#if listed.length}
          {@render jump(previous, "previous")}
          <span class="muted small figures">
            {here && listed.includes(here) ? listed.indexOf(here) + 1 : "–"}/{listed.length}
          </span>
          {@render jump(next, "next")}
        {/if}
      </header>
      {#if lesson && here}
        <LessonPanel {lesson} {teller} text={here.text} {name} onnext={next && (() => go(numberOf(next), true))} />
      {:else}
        <p class="told" aria-live="polite">{played ? teller.move(played, replay.line[at - 2]) : ""}</p>
        <div class="row nowrap small" data-repeats>
          <IconButton icon={ChevronLeft} label={table("history.back")} aria-disabled={!at} onclick={() => go(at - 1)} />
          <IconButton
            icon={ChevronRight}
            label={table("history.forward")}
            aria-disabled={at === last}
            onclick={() => go(at + 1)}
          />
          {#if here}
            <button type="button" class="button primary grow" onclick={() => go(at, true)}>{t("explain")}</button>
          {:else}
            <a class="button grow" href="#/table/{session.view.id}?at={played?.seq ?? 0}">{t("stage.open")}</a>
          {/if}
        </div>
      {/if}
    </section>

    {#if story.judged}
      <section class="card stack list" aria-label={t("mistakes")}>
        <header class="row">
          <h2 class="grow">{t("mistakes")}</h2>
          {#if hasSides && story.mistakes.length}
            <Segmented
              label={t("whose")}
              options={[
                { value: "mine", label: t("whose.mine", { number: own.length }) },
                { value: "all", label: t("whose.all", { number: story.mistakes.length }) },
              ]}
              bind:value={whose}
            />
          {/if}
        </header>
        {#if listed.length}
          <div class="rows">
            <Mistakes
              mistakes={listed}
              moves={replay.line}
              {players}
              {teller}
              {at}
              {solved}
              onpick={(told) => open(numberOf(told))}
            />
          </div>
        {:else}
          <p class="told muted">{t(story.mistakes.length ? "mistakes.none-mine" : "mistakes.none")}</p>
        {/if}
      </section>
    {/if}
  </div>
</div>

<style>
  .walkthrough {
    --chart-height: 76px;
    display: grid;
    grid-template: "stage" auto "chart" auto "side" auto / minmax(0, 1fr);
    gap: 6px;
  }

  .stage {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-area: stage;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    /* The chart always fits under it, and on a tall screen so do the words on the move. */
    height: max(300px, min(420px, 100cqh - 120px), 100cqh - 350px);
    overflow: hidden;
  }

  .chart {
    grid-area: chart;
    padding-inline: 8px;
  }

  .side {
    display: grid;
    grid-area: side;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding-inline: 8px;
  }

  .card {
    --gap: 6px;
    --target: 38px;
    padding: 8px;
  }

  header {
    gap: 0;
    min-height: 38px;
    padding-left: 4px;

    & > :global(span[aria-hidden]) {
      margin-right: 8px;
    }
  }

  h2 {
    font-size: 1rem;

    & span {
      display: block;
      font-size: 0.8rem;
      font-weight: 450;
      letter-spacing: 0;
    }
  }

  .told {
    min-height: 1.45em;
    padding-inline: 4px;
    font-size: 0.925rem;
  }

  @media screen and (width >= 860px), screen and (width >= 600px) and (orientation: landscape) {
    .walkthrough {
      --chart-height: clamp(64px, 15cqh, 130px);
      grid-template: "stage side" minmax(0, 1fr) "chart side" auto / minmax(0, 1fr) clamp(300px, 30vw, 400px);
      gap: 6px 12px;
      height: max(400px, 100cqh - 40px);
      padding-inline: 12px;
    }

    .stage {
      height: auto;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }

    .side {
      grid-template-rows: auto minmax(120px, 1fr);
      min-height: 0;
      padding: 0;
      overflow-y: auto;
    }

    .rows {
      position: relative;
      overflow-y: auto;
    }
  }

  @media print {
    .walkthrough {
      --chart-height: 200px;
    }
  }
</style>
