<!-- @component The bar under the board: what has happened or is pointed at, and under that what can be done about it. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Snippet } from "svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { Situation } from "../display/compose";
  import { remarksOn } from "../display/remarks";
  import type { Selection } from "../display/selection.svelte";
  import { t } from "../locales";
  import { t as explaining } from "../locales/explaining";
  import { colourOf } from "../model/armies";
  import type { Cell, MoveEffect } from "../model/types";
  import Marble from "./Marble.svelte";
  import Narrowing from "./Narrowing.svelte";

  interface Props {
    situation: Situation;
    selection: Selection;
    /** What to say while nothing is pointed at. */
    prompt: string;
    awaited: boolean;
    actions?: Snippet<[cursor: Cell | null]>;
    onreplay(move: MoveEffect): void;
    /** Given where there is a mate to explain. */
    onwhy?(): void;
  }

  const { situation, selection, prompt, awaited, actions, onreplay, onwhy }: Props = $props();
  const { cursor, aim, round } = $derived(selection);
  const { piece, headline, place, facts, warning } = $derived(remarksOn(situation));
  const colour = $derived(colourOf(situation.armies, piece?.seat ?? 0));
  const recalled = $derived(cursor ? null : situation.view.last_move);
  const narrows = $derived(situation.aids && !onwhy && selection.narrowed("all").length > 1);
</script>

<div class="slot">
  <div class={["dock", { awaited }]}>
    <div class="said">
      {#if recalled}
        <button
          type="button"
          class="button quiet icon replay"
          aria-label={t("dock.replay")}
          title={t("dock.replay")}
          onclick={() => onreplay(recalled)}
        >
          <Marble kind={recalled.piece} {colour} size={30} />
          <span><RotateCcw size={11} strokeWidth={3} /></span>
        </button>
      {:else if piece}
        <Marble kind={piece.kind} {colour} size={34} />
      {/if}
      <p class="grow figures" aria-live="polite" aria-atomic="true">
        <b aria-hidden={recalled !== null}>{headline}</b>
        <span class="muted place" aria-hidden={recalled !== null}>{place}</span>
        {#if headline && (facts.length || warning)}
          <br>
        {/if}
        <span class={{ muted: !headline }}>{facts.join(" ")}</span>
        {#if warning}
          <strong>{warning}</strong>
        {/if}
      </p>
    </div>
    <div class={["controls", { aiming: aim }]}>
      {#if narrows}
        <Narrowing {selection} />
      {/if}
      <p class={["grow", awaited ? "call" : "muted"]} aria-live="polite">
        {cursor || (onwhy && !awaited) ? "" : prompt}
      </p>
      {#if onwhy && !aim}
        <button type="button" class="button" onclick={onwhy}>{explaining("mate.why")}</button>
      {:else if cursor && round.some((cell) => cell !== cursor)}
        <IconButton
          icon={ChevronLeft}
          data-repeats
          label={t("dock.previous")}
          quiet
          onclick={() => selection.step(-1)}
        />
        {#if round.includes(cursor)}
          <span class="count muted figures">{round.indexOf(cursor) + 1}/{round.length}</span>
        {/if}
        <IconButton icon={ChevronRight} data-repeats label={t("dock.next")} quiet onclick={() => selection.step(1)} />
      {/if}
      {#if aim}
        <button type="button" class="button primary" onclick={() => selection.confirm()}>{t("dock.move")}</button>
      {:else}
        {@render actions?.(cursor)}
      {/if}
    </div>
  </div>
</div>

<style>
  /* A long remark grows over the board, since a board that changed its size would move from under the finger. */
  .slot {
    z-index: 1;
    display: grid;
    grid-area: dock;
    align-content: end;
    justify-self: center;
    width: min(100% - 12px, 480px);
    height: calc(var(--said) + var(--target) + 2px);
    margin-bottom: 6px;
    --said: 56px;
  }

  .dock {
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);

    &.awaited {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }
  }

  p {
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .said,
  .controls {
    display: flex;
    align-items: center;
  }

  .said {
    gap: 8px;
    min-height: var(--said);
    padding: 3px 8px 1px 10px;
  }

  .controls {
    min-height: var(--target);
    padding: 0 3px;

    & p {
      padding-left: 8px;

      &:empty {
        padding: 0;
      }
    }

    & > :global(.button:not(.icon)) {
      min-height: calc(var(--target) - 6px);
      margin-left: 3px;
    }
  }

  b {
    font-size: 0.9rem;
    font-weight: 620;
  }

  b:not(:empty) {
    margin-right: 3px;
  }

  strong {
    color: var(--star-warning);
    font-weight: 600;
  }

  .place {
    display: inline-block;
  }

  .call {
    color: var(--accent);
    font-size: 0.86rem;
    font-weight: 600;
  }

  .replay {
    position: relative;
    margin-inline: -5px;

    & span {
      position: absolute;
      top: 1px;
      left: 0;
      display: flex;
      padding: 2px;
      border-radius: 50%;
      background: var(--surface);
    }
  }

  .count {
    margin-inline: -10px;
    font-size: 0.75rem;
    pointer-events: none;
  }

  @container board (width < 480px) {
    .aiming > :global(fieldset) {
      display: none;
    }
  }

  @container board (height < 420px) {
    .slot {
      --said: 42px;
      --target: 38px;
    }

    p {
      font-size: 0.74rem;
      line-height: 1.15;
    }

    b {
      font-size: 0.8rem;
    }
  }

  @container board (width >= 760px) or ((width >= 560px) and (height < 420px)) {
    .slot {
      width: min(100% - 12px, 860px);
      height: calc(var(--said) + 2px);
    }

    .dock {
      display: grid;
      grid-template-columns: minmax(0, 1fr) fit-content(55%);
    }

    .controls {
      padding-right: 8px;
    }
  }
</style>
