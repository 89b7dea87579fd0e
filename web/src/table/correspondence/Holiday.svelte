<!-- @component Begins or ends a holiday, and says how much of the allowance is left. -->
<script lang="ts">
  import { request } from "../../lib/api/http";
  import type { Schemas } from "../../lib/api/schemas";
  import { Resource } from "../../lib/resource.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { errorText, toast } from "../../lib/ui/toasts.svelte";
  import { t, when } from "./locales";

  type Allowance = Schemas["Allowance"];

  const ROUTE = "players/me/holiday";
  const DAY_MS = 86_400_000;
  const USUAL_DAYS = 7;

  const { onchanged }: { onchanged?(): void } = $props();
  const allowance = new Resource((signal) => request<Allowance>("GET", ROUTE, undefined, signal));
  let days = $derived(Math.min(USUAL_DAYS, allowance.value?.days_left ?? 0));

  const change = new Task(async (method: "PUT" | "DELETE") => {
    allowance.value = await request<Allowance>(method, ROUTE, method === "PUT" ? { days } : undefined);
    if (method === "DELETE") toast(t("holiday.ended"));
    onchanged?.();
  });
</script>

{#if allowance.value}
  {const { until, days_left: left, days_a_year: limit } = $derived(allowance.value)}
  {#if until}
    <p role="status"><b>{t("holiday.mine", { when: when(until * 1000) })}</b></p>
    <p class="muted small">{t("holiday.mine.text")}</p>
    <button type="button" class="button" disabled={change.running} onclick={() => change.run("DELETE")}>
      {t("holiday.end")}
    </button>
  {:else if limit}
    <p class="muted small">{t("holiday.text")}</p>
    <p class="small">{t("holiday.left", { left, limit })}</p>
    {#if left}
      <label class="field">
        <span>{t("holiday.length")}</span>
        <select class="input" bind:value={days}>
          {#each Array.from({ length: left }, (_, index) => index + 1) as count (count)}
            <option value={count}>{t("holiday.days", { count })}</option>
          {/each}
        </select>
      </label>
      <p class="small">{t("holiday.until", { when: when(Date.now() + days * DAY_MS) })}</p>
      <button type="button" class="button" disabled={change.running} onclick={() => change.run("PUT")}>
        {t("holiday.begin")}
      </button>
    {/if}
  {:else}
    <p class="muted small">{t("holiday.none")}</p>
  {/if}
{:else if allowance.error}
  <p class="notice warning small" role="alert">{errorText(allowance.error)}</p>
{:else}
  <Spinner />
{/if}
