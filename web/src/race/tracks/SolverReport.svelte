<!-- @component What the solver says of a track: whether it can be finished, its par, and where it is narrow. -->
<script lang="ts">
  import type { Resource } from "../../lib/resource.svelte";
  import { t, tOn } from "../locales/pages";
  import type { Paper } from "../model/paper";
  import type { Inspection } from "../model/types";
  import { faultText } from "./faults";

  const { inspection, paper }: { inspection: Resource<Inspection>; paper: Paper } = $props();
  const found = $derived(inspection.value);
</script>

{#if inspection.error}
  <span class="danger">{faultText(inspection.error)}</span>
{:else if !found}
  <span class="muted">{t("verdict.pending")}</span>
{:else}
  {#if found.par === null}
    <span class="danger">{t("verdict.unfinishable")}</span>
  {:else}
    <span class="good">{t("verdict.finishable", { count: found.par })}</span>
  {/if}
  {#if found.finish_near_start}
    <span class="caution">{t("verdict.near-start")}</span>
  {/if}
  {#if found.narrow.length}
    <span class="caution">{tOn(paper, "verdict.narrow")}</span>
  {/if}
{/if}

<style>
  .good {
    color: var(--good);
    font-weight: 560;
  }

  .caution {
    color: var(--warning);
  }
</style>
