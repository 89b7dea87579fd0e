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
  import { height, percent } from "../ui/format";
  import Progress from "../ui/Progress.svelte";
  import type { Draft } from "./draft.svelte";
  import PlanWarning from "./PlanWarning.svelte";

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
<Switch label={t("ways.gravel")} hint={t("ways.gravel.hint")} bind:checked={settings.prefer_gravel} />

{#if draft.progress !== null}
  <Progress label={t("forecast.working")} share={draft.progress} />
{:else if plan}
  {const { p10, p50, p90 } = $derived(plan.total_km)}
  <div class="notice stack" role="status">
    <Figures
      figures={[
        [t("gauge.moves"), plan.moves],
        [t("forecast.length"), `${formatNumber(p50)} km`],
        [t("after.climb"), plan.climb_m && height(plan.climb_m.p50)],
        [t("after.unpaved"), percent(plan.unpaved_share)],
      ]}
    />
    <p class="small">
      {t("forecast.range", { rides: plan.rides, least: formatNumber(p10), most: formatNumber(p90) })}
      {plan.climb_m
        ? t("forecast.climbs", { least: formatNumber(plan.climb_m.p10), most: height(plan.climb_m.p90) })
        : ""}
      {t("forecast.book", { count: plan.book_moves })}
      {settings.moves || settings.km ? t("forecast.other-limits") : ""}
    </p>
    <table class="small">
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t("forecast.stops")}</th>
          <th scope="col">{t("forecast.twice")}</th>
          <th scope="col">{t("forecast.busy")}</th>
        </tr>
      </thead>
      <tbody>
        {#each PRESETS as preset (preset)}
          {const { stops, repeated_share, busy_share, laps } = $derived(plan.presets[preset])}
          <tr class={{ chosen: preset === plan.preset }}>
            <th scope="row">{t(`preset.${preset}`)}{laps ? ` (${t("forecast.laps.short")})` : ""}</th>
            <td class="figures">{stops}</td>
            <td class="figures">{percent(repeated_share)}</td>
            <td class="figures">{percent(busy_share)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#each plan.warnings as warning (warning)}
    <PlanWarning {plan} {warning} />
  {/each}
  <Switch label={t("forecast.heat")} hint={t("forecast.heat.hint")} bind:checked={heat} />
{:else}
  <button type="button" class="button" disabled={!draft.wish} onclick={() => attempt(() => draft.simulate(map))}>
    <Dices size={20} />{t("forecast.go")}
  </button>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: 4px 0 4px 6px;
    font-weight: inherit;
    text-align: end;
  }

  thead th {
    line-height: 1.15;
    vertical-align: bottom;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    padding-left: 0;
    text-align: start;
  }

  .chosen {
    font-weight: 700;
  }
</style>
