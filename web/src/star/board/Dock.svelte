<!-- @component The bar under the board: what is pointed at, the way to its neighbours, and the button that moves. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import type { Snippet } from "svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import type { Selection } from "../display/selection.svelte";
  import { t } from "../locales";
  import { colourOf } from "../model/armies";
  import { label } from "../model/geometry";
  import { type Army, type Cell, type MoveEffect, pieceOn, type View } from "../model/types";
  import { pieceName, wayText } from "../model/words";
  import Marble from "./Marble.svelte";

  interface Props {
    view: View;
    armies: Army[];
    selection: Selection;
    /** What to say while nothing is pointed at. */
    prompt: string;
    awaited: boolean;
    /** Whether the aim is a cell under attack. */
    risky: boolean;
    actions?: Snippet<[cursor: Cell | null]>;
    onreplay(move: MoveEffect): void;
  }

  const { view, armies, selection, prompt, awaited, risky, actions, onreplay }: Props = $props();
  const { cursor, aim, round } = $derived(selection);
  const subject = $derived(aim ? selection.piece : cursor);
  const piece = $derived(subject ? pieceOn(view, subject) : null);

  const recalled = $derived(cursor ? null : view.last_move);

  const [headline, detail] = $derived.by(() => {
    if (!cursor) return [recalled ? wayText(recalled) : "", prompt];
    if (!piece) return [label(cursor), t("dock.empty")];
    // A position that is being placed has not been judged, and knows no moves.
    if (!Object.keys(view.moves).length) return [pieceName(piece, armies), label(cursor)];
    if (!aim) {
      const count = view.moves[cursor]?.length ?? 0;
      return [pieceName(piece, armies), `${label(cursor)} · ${count ? t("dock.moves", { count }) : t("dock.stuck")}`];
    }
    const victim = pieceOn(view, aim);
    const remarks = [
      victim && t("dock.takes", { kind: t(`kind.${victim.kind}`) }),
      view.promotions[subject ?? ""]?.includes(aim) && t("dock.promotes"),
      risky && t("dock.risky"),
    ];
    return [`→ ${label(aim)}`, remarks.filter(Boolean).join(" · ") || t(`kind.${piece.kind}`)];
  });
</script>

<div class={["dock", { awaited }]}>
  {#if piece}
    <Marble kind={piece.kind} colour={colourOf(armies, piece.seat)} size={34} />
  {:else if recalled}
    <button
      type="button"
      class="button quiet icon replay"
      aria-label={t("dock.replay")}
      title={t("dock.replay")}
      onclick={() => onreplay(recalled)}
    >
      <Marble kind={recalled.piece} colour={colourOf(armies, recalled.seat)} size={30} />
      <span><RotateCcw size={11} strokeWidth={3} /></span>
    </button>
  {/if}
  <p class="grow figures" aria-live="polite" aria-atomic="true">
    <b aria-hidden={recalled !== null}>{headline}</b>
    <span class={awaited && !cursor ? "call" : "muted"}>{detail}</span>
  </p>
  {#if cursor && round.length > 1}
    <IconButton icon={ChevronLeft} data-repeats label={t("dock.previous")} quiet onclick={() => selection.step(-1)} />
    {#if round.includes(cursor)}
      <span class="place muted figures">{round.indexOf(cursor) + 1}/{round.length}</span>
    {/if}
    <IconButton icon={ChevronRight} data-repeats label={t("dock.next")} quiet onclick={() => selection.step(1)} />
  {/if}
  {#if aim}
    <button type="button" class="button primary" onclick={() => selection.confirm()}>{t("dock.move")}</button>
  {:else}
    {@render actions?.(cursor)}
  {/if}
</div>

<style>
  .dock {
    display: flex;
    grid-area: dock;
    align-items: center;
    justify-self: center;
    width: min(100% - 12px, 480px);
    height: 54px;
    margin-bottom: 6px;
    padding: 0 5px 0 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);

    &.awaited {
      border-color: var(--accent);
      box-shadow: 0 0 0 1px var(--accent);
    }
  }

  .call {
    color: var(--accent);
    font-weight: 600;
  }

  p {
    display: grid;
    padding-inline: 8px 2px;
    font-size: 0.82rem;
    line-height: 1.25;
  }

  b,
  p span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  b {
    font-size: 0.94rem;
    font-weight: 620;
    white-space: nowrap;
  }

  p span {
    max-height: 2.5em;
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

  .place {
    margin-inline: -8px;
    font-size: 0.75rem;
    pointer-events: none;
  }
</style>
