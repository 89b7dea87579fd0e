<!-- @component One of the game's own puzzles, with what it does to the rating. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { standing } from "../../puzzles/rating";
  import { t } from "./locales";
  import PuzzleView from "./PuzzleView.svelte";
  import type { Rated } from "./rated.svelte";

  const { rated, remark, chip, onward }: { rated: Rated; remark?: string; chip?: string; onward: Snippet } = $props();
  const { puzzle, change } = $derived(rated);
  const motifs = $derived(puzzle.themes.filter((theme) => !/^(mate-in|material|many-armies)/.test(theme)));
</script>

<PuzzleView solving={rated.solving} remark={remark || (rated.isRepeated ? t("repeated") : "")} {onward}>
  {#snippet badge()}
    <p class="rating chip figures" title={t("rating")}>
      <span class="visually-hidden">{t("rating")}</span>
      {standing.value.rating}
      {#if change}
        <b class={change > 0 ? "up" : "danger"}>{change > 0 ? "+" : "−"}{Math.abs(change)}</b>
      {/if}
    </p>
  {/snippet}

  {#snippet summary()}
    {#each motifs as theme (theme)}
      <span class="chip">{t(`theme.${theme}`)}</span>
    {/each}
    <span class="chip"
      >{chip ?? (change === null ? t("counted.before") : t("difficulty", { rating: puzzle.rating }))}</span
    >
  {/snippet}
</PuzzleView>

<style>
  .rating {
    position: relative;
    font-weight: 600;
    white-space: nowrap;
  }

  .up {
    color: var(--good);
  }
</style>
