<!-- @component One puzzle after another, each near this device's rating. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { type PageProps, rewriteAddress } from "../../../lib/router.svelte";
  import Pending from "../../../lib/ui/Pending.svelte";
  import { Task } from "../../../lib/ui/task.svelte";
  import { THEMES } from "../../model/types";
  import { standing } from "../../puzzles/rating";
  import { t } from "./locales";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import RatedView from "./RatedView.svelte";
  import { Rated } from "./rated.svelte";

  const { query }: PageProps = $props();
  const theme = untrack(() => THEMES.find((known) => known === query.get("theme")) ?? null);
  let rated = $state.raw<Rated>();
  let failure = $state<unknown>();

  async function open(id: string | null) {
    const { rating, seen } = standing.value;
    rated = await Rated.open(id ? { id } : { rating, theme, seen });
  }

  untrack(() => open(query.get("id"))).catch((error) => (failure = error));
  const next = new Task(() => open(null));

  $effect(() => {
    if (rated) rewriteAddress(`/star/puzzles?${theme ? `theme=${theme}&` : ""}id=${rated.puzzle.id}`);
  });
</script>

<PuzzleScreen title={theme ? t(`theme.${theme}`) : t("puzzles")}>
  {#if rated}
    <RatedView {rated}>
      {#snippet onward()}
        <button type="button" class="button primary" aria-disabled={next.running} onclick={next.run}>
          {t("next")}
        </button>
      {/snippet}
    </RatedView>
  {:else}
    <Pending error={failure} />
  {/if}
</PuzzleScreen>
