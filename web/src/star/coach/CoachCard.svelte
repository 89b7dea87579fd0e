<!-- @component What the coach has to say: a warning that holds a move back, or why a piece was lost. -->
<script lang="ts">
  import GraduationCap from "@lucide/svelte/icons/graduation-cap";
  import Play from "@lucide/svelte/icons/play";
  import Undo from "@lucide/svelte/icons/undo-2";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import Steps from "../../review/Steps.svelte";
  import { tellMove } from "../model/telling";
  import type { Army } from "../model/types";
  import { type Coach, LAST_SECONDS, type Remark } from "./coach.svelte";
  import { t } from "./locales";
  import { explained } from "./words";

  const { coach, remark, armies, over }: { coach: Coach; remark: Remark; armies: Army[]; over: boolean } = $props();
  /** Only so short a clock is worth a word. */
  const TIMED_SECONDS = 120;
  const { reason, verdict, played, takebacks } = $derived(remark);
  const isMissed = $derived(reason.kind === "missed-mate");
  const words = $derived(isMissed ? { headline: t("coach.mate"), detail: "" } : explained(reason, armies, played > 0));
  const moves = $derived((isMissed ? verdict.better : verdict.line).map(({ effects }) => tellMove(effects, armies)));
  let showing = $derived.by(() => {
    void remark;
    return false;
  });

  const answer = new Task((goOn: boolean) => coach.answer(goOn));

  /** The card is about to go, and the keys would go on from the top of the page. */
  function reply({ detail, target }: MouseEvent, goOn: boolean) {
    if (!detail) (target as Element).closest(".board")?.querySelector<HTMLElement>("[role=application]")?.focus();
    answer.run(goOn);
  }

  function show() {
    showing = true;
    attempt(() => coach.show());
  }
</script>

<section class={["coach stack", { warns: !played, over }]} aria-label={t("coach")}>
  <div class="row nowrap words">
    <GraduationCap size={20} aria-hidden="true" />
    <p class="grow" role="alert">
      <b>{words.headline}</b>
      {words.detail}
      {#if !played && coach.timeLeft < TIMED_SECONDS}
        {t("coach.clock", { seconds: LAST_SECONDS })}
      {/if}
    </p>
  </div>
  {#if showing && coach.playback}
    <Steps playback={coach.playback} {moves} />
  {/if}
  <div class="row nowrap answers">
    <button
      type="button"
      class="button primary"
      aria-disabled={answer.running}
      onclick={(event) => reply(event, false)}
    >
      <Undo size={16} />{over ? t("coach.again") : t("coach.back", { count: takebacks })}
    </button>
    <button type="button" class="button" onclick={(event) => reply(event, true)}>
      {t(!played ? "coach.anyway" : over ? "coach.close" : "coach.go-on")}
    </button>
    {#if !showing}
      <IconButton icon={Play} size={17} label={t("coach.show")} tooltip onclick={show} />
    {/if}
  </div>
</section>

<style>
  section {
    --gap: 7px;
    --target: 38px;
    --tone: var(--accent);
    margin-bottom: 6px;
    padding: 9px 8px 8px;
    border: 1px solid color-mix(in srgb, var(--tone) 55%, var(--line));
    border-radius: 14px;
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: 0.875rem;
    line-height: 1.3;

    &.warns {
      --tone: var(--warning);
      background: var(--warning-soft);
    }
  }

  .words {
    align-items: start;
    padding-inline: 2px;

    & > :global(svg) {
      flex: none;
      color: var(--tone);
    }
  }

  b {
    font-weight: 650;
  }

  .answers {
    gap: 6px;

    & > .button {
      flex: auto;
      gap: 5px;
      padding: 2px 6px;
      line-height: 1.15;
    }
  }

  /* A low board has room for the star and only one thing under it. After the end, that is the bar with its "Why?". */
  @container board (height < 460px) {
    .over,
    :global(.card-area:has(.coach:not(.over)) + .slot:not(:has(.primary))) {
      display: none;
    }
  }

  @container board (width < 360px) {
    section {
      font-size: 0.8rem;
    }

    section :global(.words > svg),
    .primary :global(svg) {
      display: none;
    }
  }
</style>
