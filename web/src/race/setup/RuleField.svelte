<!-- @component One option, with one sentence on what it does. -->
<script lang="ts">
  import Switch from "../../lib/ui/Switch.svelte";
  import { tOn } from "../locales";
  import { CHOICES, RANGES } from "../model/generated";
  import { paperOf } from "../model/track";
  import type { Options, Rules } from "../model/types";
  import { choiceKey, isChoice, isRange, obstacle } from "./rules";

  const { name, options, onchange }: { name: keyof Rules; options: Options; onchange(value: unknown): void } = $props();
  const id = $props.id();
  const paper = $derived(paperOf(options.track));
  const why = $derived(obstacle(options, name));
  const effect = $derived(tOn(paper, isChoice(name) ? `${choiceKey(name, options[name])}.hint` : `rule.${name}.hint`));
  const hint = $derived(why ? `${effect} (${why})` : effect);

  function setNumber(input: HTMLInputElement, [low, high]: readonly [number, number]) {
    input.valueAsNumber = Math.min(Math.max(Math.round(input.valueAsNumber) || low, low), high);
    onchange(input.valueAsNumber);
  }
</script>

{#if isChoice(name) || isRange(name)}
  <div>
    <label for={id}>{tOn(paper, `rule.${name}`)}</label>
    {#if isChoice(name)}
      {const values = $derived(CHOICES[name])}
      <select
        {id}
        class="input"
        aria-describedby="{id}-hint"
        disabled={!!why}
        value={options[name]}
        onchange={(event) => onchange(values[event.currentTarget.selectedIndex])}
      >
        {#each values as value (value)}
          {const barred = $derived(why ? null : obstacle(options, name, value))}
          <option {value} disabled={!!barred}>
            {tOn(paper, choiceKey(name, value))}{barred ? ` (${barred})` : ""}
          </option>
        {/each}
      </select>
    {:else}
      {const range = $derived(RANGES[name])}
      <input
        {id}
        class="input"
        type="number"
        min={range[0]}
        max={range[1]}
        aria-describedby="{id}-hint"
        disabled={!!why}
        value={options[name]}
        onchange={(event) => setNumber(event.currentTarget, range)}
      >
    {/if}
    <p id="{id}-hint" class="small muted">{hint}</p>
  </div>
{:else}
  <Switch label={tOn(paper, `rule.${name}`)} {hint} disabled={!!why} checked={options[name]} {onchange} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 13em);
    align-items: center;
    gap: 2px 12px;
  }

  input {
    justify-self: end;
    width: 6em;
  }

  p {
    grid-column: 1 / -1;
  }

  :disabled {
    opacity: 0.5;
  }
</style>
