<!-- @component How the game ended, and the ways on. -->
<script lang="ts">
  import { ApiError, request } from "../../lib/api/http";
  import { navigate } from "../../lib/router.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { Result, Scene } from "../board-ui";
  import { t } from "../locales";
  import { resultText } from "../names";
  import type { View } from "../types";
  import { getTable } from "./context";

  const { scene, result }: { scene: Scene; result: Result } = $props();
  const { session, ui } = getTable();
  const view = $derived(session.view);
  const seated = $derived(view.host || view.seats.some((seat) => seat.mine));

  const reason = $derived.by(() => {
    const last = session.entries.at(-1);
    if (last?.kind === "draw") return t("reason.agreed");
    if (last?.kind === "leave") return t(last.note === "time" ? "reason.time" : "reason.resignation");
    return ui.reason(result, scene);
  });

  function explain(error: unknown): never {
    throw error instanceof ApiError && error.code === "private" ? new Error(t("rematch.no-seat")) : error;
  }

  const playAgain = new Task(async () => {
    const next = view.trial
      ? await request<View>("POST", `trials/${view.trial}/runs`)
      : await session.ask<View>("POST", "/rematch", { order: ui.rematchOrder?.(result) }).catch(explain);
    navigate(`/table/${next.id}`);
  });
</script>

<section class="card stack" aria-label={t("result")}>
  <div role="status">
    <h2>{resultText(view)}</h2>
    <p class="muted small">{reason}</p>
  </div>
  <div class="row small">
    {#if seated}
      <button type="button" class="button primary" disabled={playAgain.running} onclick={playAgain.run}>
        {t(view.trial ? "trial.again" : view.rematch ? "rematch.accept" : "rematch")}
      </button>
    {:else if view.rematch}
      <a class="button primary" href="#/table/{view.rematch}">{t("rematch.watch")}</a>
    {/if}
    {#if view.trial}
      {#if session.competing}
        <a class="button" href="#/trial/{view.trial}?next">{t("people.next")}</a>
      {/if}
      <a class="button" href="#/trial/{view.trial}">{t("trial.ranking")}</a>
    {:else}
      <a class="button" href="#/review/{view.id}">{t("review")}</a>
    {/if}
    {#each ui.links?.(scene) ?? [] as link (link.label)}
      <a class="button" href="#{link.path}">{link.label}</a>
    {/each}
  </div>
</section>

<style>
  section {
    --gap: 8px;
    --target: 38px;
    padding: 10px 12px;
  }

  .button {
    flex: auto;
    padding-inline: 10px;
  }
</style>
