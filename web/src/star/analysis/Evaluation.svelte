<!-- @component The engine's best moves, and how each player stands. -->
<script lang="ts">
  import { formatNumber } from "../../lib/i18n";
  import Marble from "../board/Marble.svelte";
  import { t } from "../locales";
  import { colourOf } from "../model/armies";
  import { label } from "../model/geometry";
  import { type Advice, type Army, pieceOn, type View } from "../model/types";

  /** A score this far out is a forced end: this number less the moves to it. */
  const FORCED = 1000;

  interface Props {
    view: View;
    armies: Army[];
    /** Undefined while the engine thinks, and null if it is not asked. */
    advice: Advice | undefined | null;
    onplay(action: string): void;
  }

  const { view, armies, advice, onplay }: Props = $props();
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
    {#each advice?.moves ?? [] as { action, score }, rank (action)}
      {const [from = "", to = ""] = $derived(action.split("-"))}
      {const kind = $derived(pieceOn(view, from)?.kind ?? "P")}
      <li>
        <button type="button" class="button quiet figures" onclick={() => onplay(action)}>
          <Marble {kind} colour={colourOf(armies, view.turn)} size={24} />
          <span class="grow">{t(`kind.${kind}`)} {label(from)}{to in view.board ? "×" : "–"}{label(to)}</span>
          <b>{scoreText(score, rank)}</b>
        </button>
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
      font-weight: 400;
      text-align: start;
    }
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
