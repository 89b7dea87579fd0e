<!-- @component The aids that a person can switch on, and what the signs on the paper mean. -->
<script lang="ts">
  import Switch from "../../lib/ui/Switch.svelte";
  import { t, tOn } from "../locales";
  import { paperOf } from "../model/track";
  import type { RaceScene } from "../model/types";
  import ChoiceSymbol from "./ChoiceSymbol.svelte";
  import GhostChoice from "./GhostChoice.svelte";
  import { isTimeTrial } from "./ghost.svelte";
  import { confirmEveryMove, practising, warnOfCrashes } from "./settings";

  const { scene }: { scene: RaceScene } = $props();
  const paper = $derived(paperOf(scene.options.track));
  const SIGNS = ["safe", "finish", "doomed", "hit", "blocked", "off"] as const;
</script>

{#if isTimeTrial(scene)}
  <GhostChoice options={scene.options} helpAllowed={scene.helpAllowed} />
{/if}
<Switch
  label={t("help.warn")}
  hint={t(scene.helpAllowed ? "help.warn.hint" : "help.unfair")}
  disabled={!scene.helpAllowed}
  checked={warnOfCrashes.value && scene.helpAllowed}
  onchange={(checked) => (warnOfCrashes.value = checked)}
/>
<Switch label={t("help.confirm")} hint={t("help.confirm.hint")} bind:checked={confirmEveryMove.value} />
<Switch
  label={t("rule.practice")}
  hint={t("rule.practice.hint")}
  disabled={scene.options.practice}
  checked={practising.value || scene.options.practice}
  onchange={(checked) => (practising.value = checked)}
/>
<ul class="plain small" aria-label={t("help.signs")}>
  {#each SIGNS as sign (sign)}
    <li class="row nowrap" style:gap="6px">
      <svg viewBox="-0.5 -0.5 1 1" aria-hidden="true">
        <ChoiceSymbol
          choice={{ action: "", to: [0, 0], outcome: sign === "doomed" ? "safe" : sign, legal: sign !== "blocked" }}
          doomed={sign === "doomed"}
        />
      </svg>
      {t(`outcome.${sign}`)}
    </li>
  {/each}
</ul>
<p class="small muted">{tOn(paper, "help.paper")}</p>
<p class="small muted">{tOn(paper, "help.keys")}</p>
<a href="#/race/learn" class="small">{t("learn.title")}</a>

<style>
  svg {
    flex: none;
    width: 28px;
  }
</style>
