<!-- @component The puzzle of the day, and the streak of days on which it was solved. -->
<script lang="ts">
  import { today } from "../../../lib/days";
  import Pending from "../../../lib/ui/Pending.svelte";
  import { days, finishDay, streakOn } from "../../puzzles/streak";
  import { t } from "./locales";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import RatedView from "./RatedView.svelte";
  import { Rated } from "./rated.svelte";

  const day = today();
  const opening = Rated.open({ day }, { onfinished: (wasShown) => finishDay(day, wasShown) });
  const streak = $derived(streakOn(day) ? t("streak", { count: streakOn(day) }) : t("streak.none"));
</script>

<PuzzleScreen title={t("daily")}>
  {#await opening}
    <Pending error={null} />
  {:then rated}
    <RatedView {rated} remark={days.value.solved === day ? `${t("daily.done")}.` : ""} chip={streak}>
      {#snippet onward()}
        <a class="button primary" href="#/star/puzzles">{t("more")}</a>
      {/snippet}
    </RatedView>
  {:catch error}
    <Pending {error} />
  {/await}
</PuzzleScreen>
