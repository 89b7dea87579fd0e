<!-- @component On or off, with one sentence on what it does. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?(checked: boolean): void;
  }

  let { label, hint, checked = $bindable(), disabled = false, onchange }: Props = $props();
</script>

<label class="row nowrap">
  <span class="grow">
    {label}
    {#if hint}
      <span class="hint muted small">{hint}</span>
    {/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    aria-checked={checked}
    bind:checked
    {disabled}
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  >
</label>

<style>
  label {
    gap: 16px;
    min-height: var(--target);
    cursor: pointer;
  }

  .hint {
    display: block;
  }

  input {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    appearance: none;
    background: radial-gradient(circle, var(--surface) 10px, transparent 11px) 0 / 28px no-repeat #8b90a0;
    cursor: inherit;
    transition: background-position 0.15s;

    &:checked {
      background-color: var(--accent);
      background-position: 100%;
    }

    &:disabled {
      opacity: 0.45;
    }
  }
</style>
