<!-- @component What is wrong with the mistake on the board, the better move, and the verdict on another try. -->
<script lang="ts">
  import { t as common } from "../lib/locales";
  import Segmented from "../lib/ui/Segmented.svelte";
  import { errorText } from "../lib/ui/toasts.svelte";
  import type { Explained } from "../table/board-ui";
  import { isSolved, type Lesson } from "./lesson.svelte";
  import { t } from "./locales";
  import Steps from "./Steps.svelte";
  import { asMoves, type Teller } from "./words";

  interface Props {
    lesson: Lesson;
    teller: Teller;
    /** The server's words for it, in today's language. */
    text: string;
    name: string;
    onnext?(): void;
  }

  const { lesson, teller, text, name, onnext }: Props = $props();
  const MODES = ["played", "better", "try"] as const;
  const { mode, verdict, tried, playback } = $derived(lesson);
  const modes = $derived(MODES.map((value) => ({ value, label: t(`mode.${value}`) })));
  const moves = $derived(asMoves(lesson.line, 0).map((move, index, all) => teller.move(move, all[index - 1])));
  const solved = $derived(tried !== null && isSolved(tried));

  const fault = $derived(teller.mistake(verdict?.reason ?? lesson.told.mistake.explanation?.reason, text));

  const words = $derived.by((): Explained => {
    if (mode === "played") return { headline: "", detail: fault.detail };
    if (mode === "better") return { headline: moves[0] ? t("better", { move: moves[0] }) : "", detail: "" };
    if (!tried) return { headline: t(lesson.judging ? "try.judging" : "try.task", { name }), detail: "" };
    if (!tried.text) return { headline: t(`try.${tried.grade as "best" | "sound" | "inaccuracy"}`), detail: "" };
    const { headline, detail } = teller.mistake(tried.reason, tried.text);
    return { headline: t("try.failed"), detail: `${headline} ${detail}` };
  });
</script>

<p class="words" role="status"><b>{fault.headline}</b></p>
<Segmented label={t("mode")} options={modes} value={mode} onchange={(chosen) => lesson.choose(chosen)} />
{#if lesson.error}
  <p class="notice warning row small" role="alert">
    <span class="grow">{errorText(lesson.error)}</span>
    <button type="button" class="button" onclick={() => lesson.load()}>{common("retry")}</button>
  </p>
{:else if !verdict}
  <p class="muted small">{t("lines.loading")}</p>
{:else if playback && !solved}
  <Steps {playback} {moves} />
{/if}
<p class="words" role="status" hidden={!words.headline && !words.detail}>
  <b class={{ good: solved || mode === "better" }}>{words.headline}</b>
  {words.detail}
</p>
{#if tried}
  <div class="row">
    <button type="button" class={["button grow", { primary: !solved }]} onclick={() => lesson.choose("try")}>
      {t("try.another")}
    </button>
    {#if solved && onnext}
      <button type="button" class="button primary grow" onclick={onnext}>{t("try.next")}</button>
    {/if}
  </div>
{/if}

<style>
  .words {
    padding-inline: 4px;
    font-size: 0.925rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 620;
  }

  .good {
    color: var(--good);
  }
</style>
