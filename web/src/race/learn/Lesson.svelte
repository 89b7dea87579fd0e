<!-- @component The introduction: one bend, driven by the real rules, with a word on each step. -->
<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import { Resource } from "../../lib/resource.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import Board from "../drive/Board.svelte";
  import { Solo } from "../drive/solo.svelte";
  import { t } from "../locales/pages";
  import { catalogue, inspect } from "../model/services";
  import PaperLayout from "../paper/PaperLayout.svelte";
  import { quickStart } from "../setup/quick-start";
  import { STEPS, stepOf, TRACK } from "./steps";

  const begun = new Resource(async () => {
    const options = { ...(await catalogue()).presets.classic, track: TRACK };
    return Solo.begin(options, null, { name: "", colour: "blue", mark: "x", bot: false, mine: true });
  });
  const solo = $derived(begun.value);
  const finished = $derived(solo?.scene.state.cars[0]?.status === "finished");
  const best = new Resource((signal) => (finished ? inspect({ track: TRACK }, signal) : null));
  const firstRace = new Task(quickStart);
</script>

<Screen title={t("learn.title")}>
  {#snippet actions()}
    <IconButton icon={Undo} label={t("take-back")} quiet disabled={!solo?.begun} onclick={() => solo?.undo()} />
  {/snippet}
  {#if solo}
    {const scene = $derived(solo.scene)}
    {const step = $derived(stepOf(scene))}
    <PaperLayout label={t("learn.title")}>
      {#snippet paper()}
        <Board {scene} play={solo.play} />
      {/snippet}
      <progress
        aria-label={t("learn.progress")}
        max={STEPS.length - 1}
        value={STEPS.indexOf(step === "crashed" ? "bend" : step)}
      ></progress>
      <div class="words" aria-live="polite">
        <h2>{t(`learn.${step}`)}</h2>
        <p>{t(`learn.${step}.text`, { moves: scene.state.cars[0]?.moves ?? 0 })}</p>
        {#if best.value?.par}
          <p class="muted">{t("learn.par", { count: best.value.par })}</p>
        {/if}
      </div>
      {#if step === "crashed"}
        <button type="button" class="button primary" onclick={() => solo.undo(2)}>{t("learn.back")}</button>
      {:else if step === "done"}
        <button type="button" class="button primary" disabled={firstRace.running} onclick={firstRace.run}>
          {t("learn.race")}
        </button>
        <button type="button" class="button" onclick={() => solo.undo(Infinity)}>{t("learn.again")}</button>
        <p class="small muted">{t("learn.origin")}</p>
      {/if}
    </PaperLayout>
  {:else}
    <Pending error={begun.error} />
  {/if}
</Screen>

<style>
  .words {
    @media (height >= 700px) {
      min-height: 9em;
    }
  }

  h2 {
    margin-bottom: 4px;
  }
</style>
