<!-- @component The engine's best moves with their lines, and how each player stands. -->
<script lang="ts">
  import { formatNumber } from "../../lib/i18n";
  import Marble from "../board/Marble.svelte";
  import { t } from "../locales";
  import { colourOf } from "../model/armies";
  import { tellMove } from "../model/telling";
  import { type Advice, type Army, type LineStep, pieceOn, type View } from "../model/types";
  import { t as own } from "./locales";

  /** A score this far out is a forced end: this number less the moves to it. */
  const FORCED = 1000;

  interface Props {
    view: View;
    armies: Army[];
    /** Undefined while the engine thinks, and null if it is not asked. */
    advice: Advice | undefined | null;
    onplay(action: string): void;
    onwatch(line: LineStep[]): void;
  }

  const { view, armies, advice, onplay, onwatch }: Props = $props();
  const most = $derived(Math.max(...view.material, 1));

  function signed(pawns: number): string {
    return `${pawns <= -0.05 ? "−" : pawns < 0.05 ? "±" : "+"}${formatNumber(Math.abs(pawns), 1)}`;
  }

  function scoreText(score: number, rank: number): string {
    const duel = view.players - view.out.length === 2;
    const forced = Math.abs(score) > 0.8 * FORCED;
    const count = Math.ceil((FORCED - Math.abs(score)) / 2);
    if (duel) return forced ? t(score > 0 ? "score.wins" : "score.loses", { count }) : signed(score);
    // With more armies the engine expects all to turn on the mover. That proves nothing, but it ranks the moves.
    if (forced) return t(score > 0 ? "score.winning" : "score.losing");
    const best = advice?.moves[0]?.score ?? 0;
    if (rank === 0) return t("score.best");
    return best > 0.8 * FORCED ? "" : signed(score - best);
  }
</script>

{#if advice !== null}
  <ol class="plain best" aria-label={t("best")} aria-busy={!advice}>
    {#each advice?.moves ?? [] as { action, score, line = [] }, rank (action)}
      {const kind = $derived(pieceOn(view, action.split("-")[0] ?? "")?.kind ?? "P")}
      <li>
        <button type="button" class="button quiet figures" onclick={() => onplay(action)}>
          <Marble {kind} colour={colourOf(armies, view.turn)} size={24} />
          <span class="grow">{tellMove(line[0]?.effects ?? [], armies)}</span>
          <b>{scoreText(score, rank)}</b>
        </button>
        {#if line.length > 1}
          <button type="button" class="list-button line muted" title={own("line.watch")} onclick={() => onwatch(line)}>
            <span class="visually-hidden">{own("line.watch")}:</span>
            {#each line.slice(1) as { effects }, index (index)}
              {const colour = $derived(colourOf(armies, effects[0]?.seat ?? 0))}
              <span class="figures number" style:border-color="var(--{colour})">{index + 2}</span>&nbsp;{tellMove(
                effects,
                armies,
              )}.{" "}
            {/each}
          </button>
        {/if}
      </li>
    {:else}
      <li class="muted small">{t("hint.thinking")}</li>
    {/each}
  </ol>
{/if}

<ul class="plain standing small figures" aria-label={t("standing")}>
  {#each armies as { name, colour }, seat (seat)}
    {const material = $derived(view.material[seat] ?? 0)}
    {const standing = $derived(advice?.standings[seat] ?? null)}
    <li>
      <span>{name}</span>
      <i style:width="{(100 * material) / most}%" style:background="var(--{colour})"></i>
      <span class="muted">{view.out.includes(seat) ? t("standing.out") : t("standing.material", { material })}</span>
      <b>{standing === null ? "" : signed(standing)}</b>
    </li>
  {/each}
</ul>

<style>
  .best {
    min-height: 108px;

    & .button {
      width: 100%;
      min-height: 36px;
      padding: 0 4px;
      font-size: 0.875rem;
      text-align: start;
    }
  }

  .line {
    position: relative;
    margin-bottom: 6px;
    padding: 2px 4px 4px 37px;
    border-radius: var(--radius-small);
    font-size: 0.8rem;
    line-height: 1.45;

    &:hover {
      background: var(--sunken);
    }
  }

  .number {
    border-bottom: 2px solid;
    color: var(--text);
    font-weight: 620;
  }

  .standing {
    display: grid;
    grid-template-columns: auto 1fr auto 3.2em;
    gap: 2px 10px;

    & li {
      display: grid;
      grid-column: span 4;
      grid-template-columns: subgrid;
      align-items: center;
    }

    & i {
      height: 8px;
      border-radius: 4px;
    }

    & b {
      text-align: end;
    }
  }
</style>
