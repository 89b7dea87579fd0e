<!-- @component The preset, and what some hundred simulated rides say of the wish. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import { formatNumber } from "../../lib/i18n";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import type { MapSource } from "../map/source";
  import { PRESETS } from "../model/types";
  import Figures from "../ui/Figures.svelte";
  import { percent } from "../ui/format";
  import Progress from "../ui/Progress.svelte";
  import type { Draft } from "./draft.svelte";

  interface Props {
    draft: Draft;
    map: MapSource;
    heat: boolean;
  }

  let { draft, map, heat = $bindable() }: Props = $props();
  const settings = untrack(() => draft.settings);
  const plan = $derived(draft.plan);
</script>

<Segmented
  label={t("preset.title")}
  options={PRESETS.map((value) => ({ value, label: t(`preset.${value}`) }))}
  bind:value={settings.preset}
/>
<p class="muted small">{t(`preset.${settings.preset}.text`)}</p>

{#if draft.progress !== null}
  <Progress label={t("forecast.working")} share={draft.progress} />
{:else if plan}
  {const { p10, p50, p90 } = $derived(plan.total_km)}
  <div class="notice stack" role="status">
    <Figures
      figures={[
        [t("gauge.moves"), plan.moves],
        [t("forecast.length"), `${formatNumber(p50)} km`],
        [t("after.unpaved"), percent(plan.unpaved_share)],
      ]}
    />
    <ul class="small">
      <li>
        {t("forecast.range", {
          rides: plan.rides,
          least: formatNumber(p10),
          most: formatNumber(p90),
          net: plan.safety_net_km,
        })}
      </li>
      <li>{t("forecast.book", { count: plan.book_moves })}</li>
      <li>{t("forecast.stops", { flow: plan.presets.flow.stops, book: plan.presets.book.stops })}</li>
    </ul>
  </div>
  {#each plan.warnings as warning (warning)}
    {const shares = $derived({ stuck: plan.stuck_share, laps: plan.repeated_share, "map-edge": plan.edge.share })}
    <p class="notice warning small">{t(`forecast.${warning}`, { share: percent(shares[warning]) })}</p>
  {/each}
  <Switch label={t("forecast.heat")} hint={t("forecast.heat.hint")} bind:checked={heat} />
{:else}
  <button type="button" class="button" disabled={!draft.wish} onclick={() => attempt(() => draft.simulate(map))}>
    <Dices size={20} />{t("forecast.go")}
  </button>
  {#if draft.isRough}
    <p class="muted small">{t("budget.rough")}</p>
  {/if}
{/if}

<style>
  ul {
    padding-left: 18px;
  }
</style>
