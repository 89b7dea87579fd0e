<!-- @component A seat's colour, and its mark in a game that has marks. -->
<script lang="ts">
  import { t as common } from "../../lib/locales";
  import { COLOURS, type Colour, symbolOf } from "../../lib/ui/colours";
  import { t } from "../locales";
  import Swatch from "../Swatch.svelte";

  interface Props {
    colour: Colour;
    mark?: string;
    marks?: readonly string[];
    onchange(style: { colour?: Colour; mark?: string }): void;
  }

  const { colour, mark, marks = [], onchange }: Props = $props();
</script>

<fieldset aria-label={t("style.colour")}>
  {#each COLOURS as option (option)}
    <button
      type="button"
      class="button"
      aria-label={common(`colour.${option}`)}
      aria-pressed={option === colour}
      onclick={() => onchange({ colour: option })}
    >
      <Swatch colour={option} />
    </button>
  {/each}
</fieldset>
{#if marks.length}
  <fieldset aria-label={t("style.mark")}>
    {#each marks as option (option)}
      <button
        type="button"
        class="button"
        aria-pressed={option === symbolOf(colour, mark)}
        onclick={() => onchange({ mark: option })}
      >
        {option}
      </button>
    {/each}
  </fieldset>
{/if}

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 4px;
    min-width: 0;
    font-size: 1.25rem;
  }

  button {
    padding: 0;
  }
</style>
