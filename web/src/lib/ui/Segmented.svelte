<!-- @component One choice among a few, all in view. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange?(value: Value): void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={["custom-input", { chosen: option.value === value }]}>
      <input type="radio" {name} checked={option.value === value} onchange={() => choose(option.value)}>
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 12px;
    background: var(--sunken);
  }

  label {
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 38px;
    padding: 2px 10px;
    border-radius: 9px;
    color: var(--muted);
    font-size: 0.925rem;
    font-weight: 560;
    text-align: center;
  }

  .chosen {
    background: var(--surface);
    box-shadow: 0 1px 3px #0003;
    color: var(--text);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
