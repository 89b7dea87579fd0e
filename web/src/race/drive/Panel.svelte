<!-- @component Racetrack's own tab at a table. -->
<script lang="ts">
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { t } from "../locales";
  import type { RaceScene } from "../model/types";
  import Help from "./Help.svelte";
  import Physics from "./Physics.svelte";

  const { scene }: { scene: RaceScene } = $props();
  const PARTS = ["physics", "help"] as const;
  let part = $state<(typeof PARTS)[number]>("physics");
</script>

<div class="stack">
  <Segmented label={t("cockpit")} options={PARTS.map((value) => ({ value, label: t(value) }))} bind:value={part} />
  {#if part === "physics"}
    <Physics {scene} />
  {:else}
    <Help {scene} />
  {/if}
</div>
