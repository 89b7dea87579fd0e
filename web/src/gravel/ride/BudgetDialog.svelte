<!-- @component Changes the budget on the way. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { t } from "../locales";
  import { MOST_CLIMB_METRES, MOST_KM, MOST_MOVES } from "../model/types";
  import { kilometres } from "../ui/format";
  import NumberField from "../ui/NumberField.svelte";
  import type { Session } from "./session.svelte";

  const STEPS_KM = [-5, 5, 10];

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const { view } = $derived(session);
  const budget = $state(untrack(() => ({ moves: null, km: null, total_km: null, climb_m: null, ...view.budget })));
  const shortest = $derived((view.metres + view.home_metres) / 1000);

  function lengthen(km: number) {
    budget.total_km = Math.min(MOST_KM, Math.max(1, (budget.total_km ?? Math.ceil(shortest)) + km));
  }

  const save = new Task(async (event: SubmitEvent) => {
    event.preventDefault();
    const { moves, km, total_km, climb_m } = budget;
    await session.act({
      type: "budget",
      moves: moves ?? undefined,
      km: km ?? undefined,
      total_km: total_km ?? undefined,
      climb_m: climb_m ?? undefined,
    });
    onclose();
  });
</script>

<Dialog title={t("budget.change")} {onclose}>
  <form class="stack" onsubmit={save.run}>
    <p>{t("budget.so-far", { count: view.moves, km: kilometres(view.metres), total: kilometres(shortest * 1000) })}</p>
    <NumberField label={t("budget.wish")} least={0.1} most={MOST_KM} bind:value={budget.total_km} />
    <div class="row">
      {#each STEPS_KM as km (km)}
        <button type="button" class="glove grow" data-repeats onclick={() => lengthen(km)}>
          {km < 0 ? "−" : "+"}{Math.abs(km)}
        </button>
      {/each}
    </div>
    <div class="row">
      <NumberField label={t("gauge.moves")} least={1} most={MOST_MOVES} whole bind:value={budget.moves} />
      <NumberField label={t("budget.km")} least={0.1} most={MOST_KM} bind:value={budget.km} />
      {#if view.climb}
        <NumberField label={t("budget.climb")} least={1} most={MOST_CLIMB_METRES} bind:value={budget.climb_m} />
      {/if}
    </div>
    <p class="muted small">{t("budget.change.hint")}</p>
    <button type="submit" class="glove main">{t("save")}</button>
  </form>
</Dialog>

<style>
  .row {
    align-items: end;
  }
</style>
