<script lang="ts">
  import { duration } from "../time";

  interface Props {
    label: string;
    seconds: number | undefined;
    choices: readonly number[];
    /** The label of the further choice that is no time at all. */
    none?: string;
  }

  let { label, seconds = $bindable(), choices, none }: Props = $props();
</script>

<label class="field grow" style:min-width="8.5em">
  <span>{label}</span>
  <select class="input" bind:value={() => seconds ?? 0, (chosen) => (seconds = chosen || undefined)}>
    {#if none}
      <option value={0}>{none}</option>
    {/if}
    {#each choices as choice (choice)}
      <option value={choice}>{duration(choice)}</option>
    {/each}
  </select>
</label>
