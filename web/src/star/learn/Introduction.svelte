<!-- @component The star and its pieces, taught by small tasks. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { untrack } from "svelte";
  import { type PageProps, rewriteAddress } from "../../lib/router.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { openTable } from "../../table/create";
  import Board from "../board/Board.svelte";
  import Marble from "../board/Marble.svelte";
  import Split from "../board/Split.svelte";
  import { type Layout, Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { replay } from "../model/api";
  import { plainArmies } from "../model/armies";
  import { seatColours } from "../model/seating";
  import { legalMoves, pieceOn, type View } from "../model/types";
  import { familyGame } from "../setup/presets";
  import { LESSONS } from "./lessons";

  const { query }: PageProps = $props();
  // Trying out the layers here is no choice for later games.
  const layout = $state<{ value: Layout }>({ value: "star" });
  const viewpoint = new Viewpoint(layout);
  const asked = untrack(() => Number(query.get("step")) - 1);

  let index = $state(asked in LESSONS ? asked : 0);
  let before = $state.raw<View>();
  let after = $state.raw<View>();
  let failure = $state<unknown>();
  let done = $state(false);
  let shown = $state<Board>();
  const lesson = $derived(LESSONS[index]);
  const view = $derived(after ?? before);

  $effect(() => {
    const opened = lesson;
    if (!opened) return;
    rewriteAddress(`/star/learn?step=${index + 1}`);
    replay(opened.start).then(
      (answer) => {
        if (opened === lesson) [before, after] = [answer.view, undefined];
      },
      (error) => (failure = error),
    );
  });

  const impossible = $derived(!viewpoint.webgl && lesson?.seen !== undefined);
  $effect(() => {
    if (impossible || lesson?.seen?.(viewpoint)) done = true;
  });

  function go(step: number) {
    index += step;
    done = false;
    viewpoint.lift(null);
    if (LESSONS[index]?.seen) viewpoint.choose("star");
  }

  async function play(action: string) {
    const played = lesson;
    if (!played) return;
    const answer = await replay(played.start, [action]);
    if (played === lesson) [after, done] = [answer.view, played.solved?.(answer.view) ?? false];
  }

  const firstGame = new Task(() => openTable("star", familyGame()));
</script>

<Screen title={t("learn")}>
  {#if failure || !view || !lesson}
    <Pending error={failure} />
  {:else}
    <Split height="236px">
      {#snippet board()}
        <Board
          bind:this={shown}
          {view}
          {viewpoint}
          armies={plainArmies(seatColours(2, []))}
          legal={lesson.solution && !after ? legalMoves(view) : []}
          base={0}
          viewer={0}
          fresh={after !== undefined}
          onmove={(action) => attempt(() => play(action))}
          onlook={(cell) => {
            done ||= lesson.name === "look" && pieceOn(view, cell)?.seat === 1;
          }}
        />
      {/snippet}

      {#snippet panel()}
        <div class="row">
          {#if lesson.kind}
            <Marble kind={lesson.kind} colour="blue" />
          {/if}
          <h2 class="grow">{t(`lesson.${lesson.name}`)}</h2>
          <progress
            value={index + Number(done)}
            max={LESSONS.length}
            aria-label={t("learn.progress", { step: index + 1, steps: LESSONS.length })}
          ></progress>
        </div>
        <div class="stack small" style:--gap="6px" aria-live="polite">
          <p>{t(`lesson.${lesson.name}.text`)}</p>
          {#if impossible}
            <p class="muted">{t("layout.no-webgl")}</p>
          {:else if done}
            <p class="task done"><Check size={18} />{t("learn.solved")}</p>
          {:else}
            <p class="task">{after ? t("learn.missed") : t(`lesson.${lesson.name}.task`)}</p>
          {/if}
        </div>
        <div class="buttons small">
          <button type="button" class="button quiet" disabled={index === 0} onclick={() => go(-1)}>
            {t("learn.back")}
          </button>
          {#if after && !done}
            <button type="button" class="button primary" onclick={() => (after = undefined)}>{t("learn.again")}</button>
          {:else if lesson.solution && !done}
            <button type="button" class="button" onclick={() => shown?.suggest(lesson.solution ?? [])}>
              {t("learn.show")}
            </button>
          {/if}
          {#if index < LESSONS.length - 1}
            <button type="button" class={["button", done ? "primary" : "quiet"]} onclick={() => go(1)}>
              {t(done ? "learn.next" : "learn.skip")}
            </button>
          {:else}
            <button type="button" class="button primary" disabled={firstGame.running} onclick={firstGame.run}>
              {t("learn.play")}
            </button>
          {/if}
        </div>
      {/snippet}
    </Split>
  {/if}
</Screen>

<style>
  progress {
    width: 72px;
  }

  .task {
    display: flex;
    gap: 6px;
    color: var(--accent);
    font-weight: 620;

    &.done {
      color: var(--good);
    }
  }

  .buttons {
    position: sticky;
    bottom: -10px;
    display: flex;
    justify-content: space-between;
    gap: 2px;
    margin: 0 -8px -10px;
    padding-block: 4px;
    background: var(--surface);
    white-space: nowrap;

    & .button {
      padding-inline: clamp(8px, 3vw, 16px);
    }

    @media (orientation: portrait) {
      margin-top: auto;
    }
  }
</style>
