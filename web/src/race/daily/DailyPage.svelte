<!-- @component The track of the day. A run that was left goes on where it was. -->
<script lang="ts">
  import Restart from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { untrack } from "svelte";
  import { ApiError } from "../../lib/api/http";
  import { today } from "../../lib/days";
  import { Draft } from "../../lib/draft.svelte";
  import { Resource } from "../../lib/resource.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import RankingButton from "../../table/daily/RankingButton.svelte";
  import { Solo } from "../drive/solo.svelte";
  import { trackOfTheDay } from "../model/services";
  import DailyRun from "./DailyRun.svelte";
  import { daily } from "./entry";
  import { t } from "./locales";

  const day = today();
  const draft = new Draft("race.daily", { day: "", actions: [] as string[] });

  const opened = new Resource(async () => {
    const { options, medals } = await trackOfTheDay(day);
    const driver = { name: "", colour: "blue", mark: "x", bot: false, mine: true } as const;
    const solo = await Solo.begin({ ...options, track: { ...options.track, name: daily.title() } }, null, driver);
    const left = untrack(() => draft.value);
    await solo.resume(left.day === day ? [...left.actions] : []).catch((error) => {
      // Moves that the rules refuse must not bar the way to the track for the rest of the day.
      if (!(error instanceof ApiError && error.code === "illegal-action")) throw error;
    });
    return { solo, medals };
  });
  const solo = $derived(opened.value?.solo);

  function restart() {
    if (!solo) return;
    const { actions, scene } = solo;
    solo.undo(Infinity);
    if (!scene.result) offerUndo(t("restarted"), () => solo.resume(actions));
  }

  $effect(() => {
    if (solo) draft.value = { day, actions: solo.actions };
  });
</script>

<Screen title={daily.title()}>
  {#snippet actions()}
    <span data-repeats>
      <IconButton
        icon={Undo}
        label={t("take-back")}
        quiet
        tooltip
        disabled={!solo?.begun}
        onclick={() => solo?.undo()}
      />
    </span>
    <IconButton icon={Restart} label={t("restart")} quiet tooltip disabled={!solo?.begun} onclick={restart} />
    <RankingButton game="race" {daily} {day} />
  {/snippet}
  {#if opened.value}
    <DailyRun {day} {...opened.value} onrestart={restart} />
  {:else}
    <Pending error={opened.error} />
  {/if}
</Screen>
