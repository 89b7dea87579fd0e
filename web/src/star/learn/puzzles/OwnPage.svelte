<!-- @component The positions in which one went wrong, the unsolved ones first. -->
<script lang="ts">
  import { Resource } from "../../../lib/resource.svelte";
  import Pending from "../../../lib/ui/Pending.svelte";
  import { replay } from "../../model/api";
  import { tellMove } from "../../model/telling";
  import { ownPuzzles } from "../../puzzles/own";
  import { armiesOf } from "../exercise/words";
  import { t } from "./locales";
  import { solvingOf } from "./own-solving";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import PuzzleView from "./PuzzleView.svelte";

  // The order stays as it is while they are being solved.
  const queue = ownPuzzles.value.toSorted((one, other) => Number(one.solved ?? 0) - Number(other.solved ?? 0));
  let place = $state(1);

  const opened = new Resource(
    () => {
      const own = queue[place - 1];
      return own ? Promise.all([own, solvingOf(own), replay(own.moment, [own.played])]) : null;
    },
    { keep: true },
  );
</script>

<PuzzleScreen title={t("own")}>
  {#if !queue.length}
    <div class="empty card stack">
      <p>{t("own.none")}</p>
      <div class="row">
        <a class="button primary" href="#/new/star">{t("own.play")}</a>
        <a class="button" href="#/star/puzzles">{t("more")}</a>
      </div>
    </div>
  {:else if opened.value}
    {const [own, solving, { steps }] = $derived(opened.value)}
    {const told = $derived(tellMove(steps[0]?.effects ?? [], armiesOf(solving.exercise.view, own.armies)))}
    <PuzzleView {solving} players={own.armies} remark={t("played", { told })}>
      {#snippet badge()}
        <span class="chip figures">{t("own.place", { place: queue.indexOf(own) + 1, all: queue.length })}</span>
      {/snippet}
      {#snippet summary()}
        <a href="#/table/{own.tableId}">{t("to-game")}</a>
      {/snippet}
      {#snippet onward()}
        {#if own === queue.at(-1)}
          <a class="button primary" href="#/star/puzzles">{t("more")}</a>
        {:else}
          <button type="button" class="button primary" onclick={() => (place = queue.indexOf(own) + 2)}>
            {t("next")}
          </button>
        {/if}
      {/snippet}
    </PuzzleView>
  {:else}
    <Pending error={opened.error} />
  {/if}
</PuzzleScreen>

<style>
  .empty {
    place-self: start center;
    max-width: 480px;
    margin: 16px;
  }

  .chip {
    white-space: nowrap;
  }
</style>
