<!-- @component A puzzle: what is asked, the answer to each move, and at the end its moves to step through. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import type { Snippet } from "svelte";
  import { t as common } from "../../../lib/locales";
  import IconButton from "../../../lib/ui/IconButton.svelte";
  import { analysisPath } from "../../analysis/address";
  import Marble from "../../board/Marble.svelte";
  import { colourOf } from "../../model/armies";
  import { label } from "../../model/geometry";
  import { named, tellMove } from "../../model/telling";
  import { type Army, pieceOn } from "../../model/types";
  import { t as setup } from "../../setup/locales";
  import Answer from "../exercise/Answer.svelte";
  import ExerciseView from "../exercise/ExerciseView.svelte";
  import { t as exercise } from "../exercise/locales";
  import type { Solving } from "../exercise/solving.svelte";
  import { answerTo, armiesOf } from "../exercise/words";
  import { t } from "./locales";

  interface Props {
    solving: Solving;
    /** Who led the armies, if anybody did. */
    players?: Army[];
    /** More to say before the first move. */
    remark?: string;
    /** Beside the heading. */
    badge?: Snippet;
    /** Chips and links for the end. */
    summary?: Snippet;
    /** The way on. */
    onward: Snippet;
  }

  const { solving, players, remark = "", badge, summary, onward }: Props = $props();
  const { view: start, goal, moves } = $derived(solving.exercise);
  const armies = $derived(armiesOf(start, players));
  const colours = $derived(armies.map((army) => army.colour));
  const colour = $derived(common(`colour.${colourOf(armies, start.turn)}`));
  const asked = $derived(goal === "mate" || goal === "material" ? goal : "move");
  const isCrowd = $derived(start.players - start.out.length > 2);
  const actions = $derived(solving.frames.map((frame) => frame.action).join());
  const answer = $derived(answerTo(solving, armies));
  let shown = $state<ExerciseView>();

  const hintText = $derived.by(() => {
    const [cell = ""] = solving.next?.split("-") ?? [];
    const piece = solving.isHinted && !solving.slip && pieceOn(solving.view, cell);
    return piece ? t("hint.piece", { piece: named(piece, armies, "object"), cell: label(cell) }) : "";
  });
  const wonText = $derived.by(() => {
    if (goal === "move" && solving.frames.length > 1) return `${t("won.sound")} ${t("won.line")}`;
    if (solving.frames.at(-1)?.view.outcome?.reason === "mate") return t("won.mate");
    return goal === "material" ? t("won.material", { count: solving.gain }) : t("won.sound");
  });

  function hint() {
    solving.hint();
    shown?.point(false);
  }
</script>

<ExerciseView bind:this={shown} {solving} {armies} height="164px" aids={solving.isFinished}>
  <div class="row nowrap">
    <Marble kind="K" colour={colourOf(armies, start.turn)} size={26} />
    <h2 class="grow" aria-live="polite">
      {solving.isFinished ? t(solving.wasShown ? "shown" : "solved") : t(`ask.${asked}`, { colour, count: moves })}
    </h2>
    {@render badge?.()}
  </div>
  <!-- The solution may depend on the rules, so on a small screen they come before what has to be scrolled to. -->
  {#if start.rules.length && !solving.frames.length && !solving.slip && !hintText}
    <div class="chips row small">
      {#each start.rules as rule (rule)}
        <span class="chip">{setup(`rule.${rule}`)}</span>
      {/each}
    </div>
  {/if}
  <div class="small" aria-live="polite">
    {#if solving.isFinished}
      <Answer text={wonText} mood={solving.wasShown ? undefined : "good"} />
    {:else if hintText}
      <Answer text={hintText} />
    {:else if answer.headline}
      <Answer text={answer.headline} detail={answer.detail} mood={solving.slip ? "bad" : "good"} />
    {:else}
      <p class="muted">{t("you-play", { colour })} {goal === "mate" && isCrowd ? t("any-king") : ""} {remark}</p>
    {/if}
  </div>
  {#if solving.isFinished}
    <div class="chips row small">
      <a href="#{analysisPath(start, colours, actions, solving.at)}">{t("analyse")}</a>
      {@render summary?.()}
    </div>
    <ol class="plain small" aria-label={t("moves")}>
      {#each solving.frames as frame, index (frame)}
        <li>
          <button
            type="button"
            class="list-button"
            aria-current={index + 1 === solving.at ? "step" : null}
            onclick={() => (solving.at = index + 1)}
          >
            {tellMove(frame.effects, armies)}
          </button>
        </li>
      {/each}
    </ol>
  {/if}

  {#snippet buttons()}
    {#if solving.isFinished}
      <div class="row nowrap steps" data-repeats>
        <IconButton icon={ChevronLeft} label={t("step.back")} disabled={!solving.at} onclick={() => solving.at--} />
        <IconButton
          icon={ChevronRight}
          label={t("step.on")}
          disabled={solving.at === solving.frames.length}
          onclick={() => solving.at++}
        />
      </div>
      {@render onward()}
    {:else}
      <button type="button" class="button quiet" aria-disabled={solving.isBusy} onclick={() => solving.reveal()}>
        {t("solution")}
      </button>
      <button
        type="button"
        class={["button", { primary: solving.slip }]}
        aria-disabled={solving.isBusy}
        onclick={() => (solving.slip ? solving.retry() : solving.isOpen && hint())}
      >
        {#if solving.slip}
          {exercise("again")}
        {:else}
          <Lightbulb size={18} />{t("hint")}
        {/if}
      </button>
    {/if}
  {/snippet}
</ExerciseView>

<style>
  h2 {
    font-size: 1.05rem;
  }

  .chips,
  .steps {
    gap: 4px 6px;
  }

  .chips :global(a) {
    order: 1;
    margin-left: 2px;
  }

  /* Under the board there is room for two lines of text and the arrows, and the board's bar tells each move. */
  @media (orientation: portrait) {
    ol {
      display: none;
    }

    .chips {
      display: block;
      line-height: 1.25;

      & :global(a) {
        float: right;
        margin-left: 12px;
      }

      & :global(.chip) {
        display: inline;
        padding: 0;
        background: none;
        white-space: normal;
      }

      & :global(.chip + .chip::before) {
        content: " · ";
      }
    }
  }

  .list-button {
    padding: 8px 10px;
    border-radius: var(--radius-small);

    &[aria-current] {
      background: var(--accent-soft);
    }
  }
</style>
