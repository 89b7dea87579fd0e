<!-- @component The puzzle of the day, and the streak of days on which it was solved. -->
<script lang="ts">
  import { today } from "../../../lib/days";
  import Pending from "../../../lib/ui/Pending.svelte";
  import RankingButton from "../../../table/daily/RankingButton.svelte";
  import { report } from "../../../table/daily/results";
  import { daily } from "../../puzzles/daily";
  import { noteSlip, slipsOn } from "../../puzzles/slips";
  import { days, finishDay, streakOn } from "../../puzzles/streak";
  import { t } from "./locales";
  import PuzzleScreen from "./PuzzleScreen.svelte";
  import RatedView from "./RatedView.svelte";
  import { Rated } from "./rated.svelte";

  const day = today();
  const opening = Rated.open({ day }, { onslip: () => noteSlip(day), onfinished });
  const streak = $derived(streakOn(day) ? t("streak", { count: streakOn(day) }) : t("streak.none"));

  function onfinished(wasShown: boolean, moves: string[]) {
    if (finishDay(day, wasShown)) report("star", day, wasShown ? [] : moves, slipsOn(day));
  }
</script>

<PuzzleScreen title={t("daily")}>
  {#snippet more()}
    <RankingButton game="star" {daily} {day} />
  {/snippet}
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
