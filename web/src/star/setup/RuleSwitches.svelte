<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import type { Rule } from "../model/types";
  import { t } from "./locales";

  const { rules, players, onchange }: { rules: Rule[]; players: number; onchange(rules: Rule[]): void } = $props();
  const elimination = $derived(rules.includes("elimination"));
  const inventor = $derived(rules.includes("inventor"));

  function set(rule: Rule, on: boolean) {
    onchange([...rules.filter((other) => other !== rule), ...(on ? [rule] : [])].sort());
  }
</script>

<Segmented
  label={t("ending")}
  options={[false, true].map((value) => ({ value, label: t(value ? "rule.elimination" : "rule.first-mate") }))}
  value={elimination}
  onchange={(on) => set("elimination", on)}
/>
<p class="muted small">{t(`about.${elimination ? "elimination" : inventor ? "first-beaten" : "first-mate"}`)}</p>
<Switch
  label={t("rule.inventor")}
  hint={t("about.inventor")}
  checked={inventor}
  onchange={(on) => set("inventor", on)}
/>
<Switch
  label={t("switch.unicorns")}
  hint={t("about.unicorns")}
  checked={!rules.includes("no-unicorns")}
  onchange={(on) => set("no-unicorns", !on)}
/>
{#each ["wormhole", "help-duty", "late-promotion"] as const as rule (rule)}
  {const idle = $derived(rule === "help-duty" && players < 3)}
  <Switch
    label={t(`switch.${rule}`)}
    hint={idle ? `${t(`about.${rule}`)} ${t("about.from-three")}` : t(`about.${rule}`)}
    checked={rules.includes(rule)}
    onchange={(on) => set(rule, on)}
  />
{/each}
