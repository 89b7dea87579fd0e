<!-- @component The mistakes in the order of play, each with its move and what is wrong with it. -->
<script lang="ts">
  import type { Move, Player } from "../table/board-ui";
  import Swatch from "../table/Swatch.svelte";
  import GradeMark from "./GradeMark.svelte";
  import { t } from "./locales";
  import type { ToldMistake } from "./types";
  import type { Teller } from "./words";

  interface Props {
    mistakes: ToldMistake[];
    moves: Move[];
    players: Player[];
    teller: Teller;
    /** The number of the move on the board, and of those for which the reader has found a good one. */
    at: number;
    solved: ReadonlySet<number>;
    onpick(told: ToldMistake): void;
  }

  const { mistakes, moves, players, teller, at, solved, onpick }: Props = $props();
</script>

<ol class="plain">
  {#each mistakes as told (told.mistake.move.seq)}
    {const { grade, move, explanation } = $derived(told.mistake)}
    {const player = $derived(players[move.seat])}
    {const played = $derived(moves[move.number - 1])}
    <li>
      <button
        type="button"
        class="list-button row nowrap"
        aria-current={at === move.number}
        onclick={() => onpick(told)}
      >
        <GradeMark {grade} solved={solved.has(move.number)} />
        <span class="grow">
          <span class="muted">
            {#if player}
              <Swatch colour={player.colour} mark={player.mark} />
              {player.name}
              ·
            {/if}
            {t("move", { number: move.number })}{played ? `: ${teller.move(played, moves[move.number - 2])}` : ""}
          </span>
          {teller.mistake(explanation?.reason, told.text).headline}
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  button {
    gap: 10px;
    padding: 7px 8px;
    border-radius: var(--radius-small);
    font-size: 0.9rem;
    line-height: 1.3;
    overflow-wrap: anywhere;

    &[aria-current="true"] {
      background: var(--accent-soft);
    }
  }

  .muted {
    display: block;
    font-size: 0.8rem;
  }
</style>
