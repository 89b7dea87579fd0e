<!-- @component One chapter's lessons, each a few words and a small task. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tool } from "../../../lib/backend/tools";
  import { t as common } from "../../../lib/locales";
  import { Resource } from "../../../lib/resource.svelte";
  import { type PageProps, rewriteAddress } from "../../../lib/router.svelte";
  import ErrorPage from "../../../lib/ui/ErrorPage.svelte";
  import Pending from "../../../lib/ui/Pending.svelte";
  import Screen from "../../../lib/ui/Screen.svelte";
  import Marble from "../../board/Marble.svelte";
  import { type Layout, Viewpoint } from "../../display/viewpoint.svelte";
  import { t as star } from "../../locales";
  import { CHAPTERS, type Exercise, pieceOn } from "../../model/types";
  import Answer from "../exercise/Answer.svelte";
  import ExerciseView from "../exercise/ExerciseView.svelte";
  import { t as exercise } from "../exercise/locales";
  import { Solving } from "../exercise/solving.svelte";
  import { answerTo, armiesOf } from "../exercise/words";
  import ChapterEnd from "./ChapterEnd.svelte";
  import { CHAPTER_NAMES, chapterPath, type Lesson, LOOKS, markSolved, progressIn } from "./chapters";
  import { lessonText, t } from "./locales";

  const { params, query }: PageProps = $props();
  const known = untrack(() => CHAPTER_NAMES.find((name) => name === (params.chapter ?? "moves")));
  const chapter = known ?? "moves";
  const lessons: readonly Lesson[] = CHAPTERS[chapter];
  const asked = untrack(() => Number(query.get("step")) - 1);
  // Trying out the layers here is no choice for later games.
  const layout = $state<{ value: Layout }>({ value: "star" });
  const viewpoint = new Viewpoint(layout);

  let wanted = $state(asked in lessons ? asked : Math.max(progressIn(chapter).firstOpen, 0));
  let looked = $state<Lesson>();
  let isAtEnd = $state(false);
  let shown = $state<ExerciseView>();

  const opened = new Resource(
    (signal) => tool<Exercise>("star", "lesson", { id: lessons[wanted] }, signal).then((it) => new Solving(it)),
    { keep: true },
  );
  const solving = $derived(opened.value);
  const lesson = $derived(solving?.exercise.id as Lesson);
  const index = $derived(lessons.indexOf(lesson));
  const isImpossible = $derived(!viewpoint.webgl && lesson in LOOKS);
  const isDone = $derived(solving?.isFinished || looked === lesson);

  $effect(() => {
    if (known) rewriteAddress(chapterPath(chapter, wanted + 1));
  });
  $effect(() => {
    if (isImpossible || LOOKS[lesson]?.(viewpoint)) looked = lesson;
  });
  $effect(() => {
    if (lesson && isDone) untrack(() => markSolved(lesson));
  });

  function go(step: number) {
    const next = lessons[index + step];
    isAtEnd = !next;
    if (!next) return;
    wanted = index + step;
    viewpoint.lift(null);
    if (next in LOOKS) viewpoint.choose("star");
  }
</script>

{#if !known}
  <ErrorPage error={common("page.missing")} />
{:else}
  <Screen title={t(`chapter.${chapter}`)} back="/star/lessons">
    {#if solving}
      {const armies = $derived(armiesOf(solving.exercise.view))}
      {const mover = $derived(pieceOn(solving.exercise.view, solving.exercise.next?.split("-")[0] ?? ""))}
      {const answer = $derived(answerTo(solving, armies, true))}
      <ExerciseView
        bind:this={shown}
        {solving}
        {armies}
        {viewpoint}
        height="236px"
        onlook={(cell) => {
          if (lesson === "look" && pieceOn(solving.view, cell)?.seat === 1) looked = lesson;
        }}
      >
        <div class="row nowrap">
          {#if mover}
            <Marble kind={mover.kind} colour="blue" />
          {/if}
          <h2 class="grow">{lessonText(lesson)}</h2>
          <progress
            value={index + Number(isDone)}
            max={lessons.length}
            aria-label={t("progress", { step: index + 1, steps: lessons.length })}
          ></progress>
        </div>
        <div class="stack small" style:--gap="6px" aria-live="polite">
          {#if solving.slip}
            <Answer text={answer.headline} detail={answer.detail} mood="bad" />
            <Answer text={lessonText(`${lesson}.task`)} />
          {:else}
            <p>{lessonText(`${lesson}.text`)}</p>
            {#if isImpossible}
              <p class="muted">{star("layout.no-webgl")}</p>
            {:else if isDone}
              <Answer text={t("solved")} mood="good" />
            {:else if answer.headline}
              <Answer text={answer.headline} detail={answer.detail} mood="good" />
            {:else}
              <Answer text={lessonText(`${lesson}.task`)} />
            {/if}
          {/if}
        </div>

        {#snippet buttons()}
          {const isLast = $derived(index === lessons.length - 1)}
          <button type="button" class="button quiet" disabled={index === 0} onclick={() => go(-1)}>{t("back")}</button>
          {#if solving.next}
            <button
              type="button"
              class={["button", { primary: solving.slip }]}
              onclick={() => (solving.slip ? solving.retry() : solving.isOpen && shown?.point(true))}
            >
              {solving.slip ? exercise("again") : t("show")}
            </button>
          {/if}
          <button type="button" class={["button", isDone ? "primary" : "quiet"]} onclick={() => go(1)}>
            {t(!isDone ? "skip" : isLast ? "finish" : "next")}
          </button>
        {/snippet}
      </ExerciseView>
    {:else}
      <Pending error={opened.error} />
    {/if}
  </Screen>
{/if}

{#if isAtEnd}
  <ChapterEnd {chapter} onclose={() => (isAtEnd = false)} />
{/if}

<style>
  progress {
    flex: none;
    width: 56px;
  }
</style>
