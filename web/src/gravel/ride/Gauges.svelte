<!-- @component The figures at the top of the riding screen. -->
<script lang="ts">
  import { t } from "../locales";
  import type { View } from "../model/types";
  import { kilometres } from "../ui/format";

  const { view, along }: { view: View; along: number } = $props();

  const gauges = $derived.by(() => {
    const { left, cutoff, phase } = view;
    const km = (label: string, metres: number) => ({ label, value: kilometres(Math.max(0, metres)), unit: "km" });
    const count = (label: string, value: number | string) => ({ label, value: String(value), unit: "" });
    const ridden = km(t("gauge.ridden"), view.metres + along);
    if (view.goal) {
      const way = view.leg.reduce((sum, step) => sum + step.metres, 0);
      return [ridden, km(t("gauge.goal"), way - along), km(t("gauge.home"), view.home_metres)];
    }
    if (cutoff) {
      const way = phase === "home" ? view.home_metres : view.leg.reduce((sum, step) => sum + step.metres, 0);
      return [
        count(t("gauge.moves"), view.moves),
        ridden,
        km(t(phase === "meeting" ? "gauge.meeting" : "gauge.home"), way - along),
      ];
    }
    const spare = Math.min(left.metres ?? Infinity, left.total_metres ?? Infinity);
    return [
      count(t("gauge.to-go"), view.to_go || "–"),
      ...(left.moves === null ? [ridden] : [count(t("gauge.moves-left"), left.moves)]),
      spare === Infinity ? ridden : km(t("gauge.km-left"), spare - along),
      km(t("gauge.home"), view.home_metres),
    ];
  });
</script>

<dl>
  {#each gauges as { label, value, unit } (label)}
    <div>
      <dt>{label}</dt>
      <dd class="figures">{value}<small>{unit}</small></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    border-block: 2px solid var(--ink);
  }

  div {
    padding: 4px 2px 2px;
    text-align: center;

    & + & {
      border-left: 2px solid var(--ink);
    }
  }

  dt {
    overflow: hidden;
    font-size: 0.78rem;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dd {
    font-size: clamp(1.5rem, 8vw, 2.1rem);
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }

  small {
    margin-left: 2px;
    font-size: 0.75rem;
    letter-spacing: 0;
  }
</style>
