<!-- @component A computer's level, as a cell of the grid around it, and its character, as a whole row. -->
<script lang="ts">
  import CharacterPicker from "../../characters/CharacterPicker.svelte";
  import { t as common } from "../../lib/locales";
  import type { BoardUi, ComputerPlan, Level } from "../board-ui";
  import { t } from "../locales";
  import { LEVELS, t as strength } from "../strength";

  const CHOICES: Level[] = [...LEVELS, "adaptive"];

  interface Props {
    plan: ComputerPlan;
    /** The characters that sit elsewhere. */
    taken: readonly string[];
    ui: BoardUi;
    /** Whether all faces show from the start. */
    unfolded: boolean;
    onchange(plan: ComputerPlan): void;
  }

  const { plan, taken, ui, unfolded, onchange }: Props = $props();
</script>

<select
  class="input"
  aria-label={t("seat.level")}
  bind:value={() => plan.level, (level) => onchange({ ...plan, level })}
>
  {#each CHOICES as level (level)}
    <option value={level}>{common(`level.${level}`)}</option>
  {/each}
</select>
{#if plan.level === "adaptive"}
  <p class="muted hint">{strength("hint")}</p>
{/if}
<CharacterPicker
  chosen={plan.character}
  {taken}
  blurb={ui.blurb}
  {unfolded}
  onchange={(character) => onchange({ ...plan, character })}
/>

<style>
  .input {
    padding-inline: 8px;
  }

  .hint {
    grid-column: 1 / -1;
    margin: 0;
    font-size: 0.8rem;
    line-height: 1.25;
  }
</style>
