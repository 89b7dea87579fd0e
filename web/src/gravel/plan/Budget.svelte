<!-- @component The length wished for, and the other limits of the dice leg. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { t } from "../locales";
  import { LONGEST_WISH_KM, MOST_CLIMB_METRES, MOST_KM, MOST_MOVES } from "../model/types";
  import NumberField from "../ui/NumberField.svelte";
  import type { Draft } from "./draft.svelte";

  const { draft, hasHeights = false, children }: { draft: Draft; hasHeights?: boolean; children?: Snippet } = $props();
  const settings = untrack(() => draft.settings);
</script>

<section class="card stack">
  <h2>{t("budget.title")}</h2>
  <NumberField label={t("budget.wish")} least={1} most={LONGEST_WISH_KM} bind:value={settings.total_km} />
  {@render children?.()}
  <div class="limits">
    <NumberField label={t("gauge.moves")} least={1} most={MOST_MOVES} whole bind:value={settings.moves} />
    <NumberField label={t("budget.km")} least={0.1} most={MOST_KM} bind:value={settings.km} />
    {#if hasHeights}
      <NumberField label={t("budget.climb")} least={1} most={MOST_CLIMB_METRES} bind:value={settings.climb_m} />
    {/if}
  </div>
  <p class="muted small">{t("budget.hint")}</p>
</section>

<style>
  .limits {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: 8px;
  }
</style>
