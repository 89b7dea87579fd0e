<!-- @component A computer's level, face, character and its blurb, as four cells of the grid around them. -->
<script lang="ts">
  import { blurbOf, CHARACTERS, nameOf } from "../../characters/cast";
  import Face from "../../characters/Face.svelte";
  import { t as common } from "../../lib/locales";
  import type { ComputerPlan, Level } from "../board-ui";
  import { t } from "../locales";

  const LEVELS: Level[] = ["easy", "medium", "strong", "master"];

  interface Props {
    plan: ComputerPlan;
    /** The characters that sit elsewhere. */
    taken: readonly string[];
    onchange(plan: ComputerPlan): void;
  }

  const { plan, taken, onchange }: Props = $props();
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
<span class="face" aria-hidden="true">
  {#if plan.character}
    <Face character={plan.character} mood="calm" speaking={false} />
  {/if}
</span>
<select
  class="input"
  aria-label={t("seat.character")}
  bind:value={() => plan.character ?? null, (character) => onchange({ ...plan, character: character ?? undefined })}
>
  <option value={null}>{t("seat.character.any")}</option>
  {#each CHARACTERS as character (character)}
    <option value={character} disabled={taken.includes(character)}>{nameOf(character)}</option>
  {/each}
</select>
<span class="muted blurb">{plan.character ? blurbOf(plan.character) : ""}</span>

<style>
  .input {
    padding-inline: 8px;
  }

  .face:not(:empty) {
    width: var(--target);
    height: var(--target);
  }

  .blurb {
    grid-column: span var(--blurb-columns, 1);
    font-size: 0.8rem;
    line-height: 1.25;
  }
</style>
