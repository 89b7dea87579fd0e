<!-- @component A computer's level, as a cell of the grid around it, and its character, as a whole row. -->
<script lang="ts">
  import CharacterPicker from "../../characters/CharacterPicker.svelte";
  import { t as common } from "../../lib/locales";
  import type { BoardUi, ComputerPlan, Level } from "../board-ui";
  import { t } from "../locales";

  const LEVELS: Level[] = ["easy", "medium", "strong", "master"];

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
  {#each LEVELS as level (level)}
    <option value={level}>{common(`level.${level}`)}</option>
  {/each}
</select>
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
</style>
