<script lang="ts">
  import { dismiss, toasts } from "./toasts.svelte";

  let box: HTMLElement;

  // As a popover shown last, the toasts lie above any open dialog.
  $effect(() => {
    box.togglePopover?.(false);
    if (toasts().length) box.togglePopover?.(true);
  });
</script>

<div bind:this={box} popover="manual" aria-live="polite">
  {#each toasts() as toast (toast)}
    <button type="button" class={toast.kind} onclick={() => dismiss(toast)}>{toast.text}</button>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: calc(56px + env(safe-area-inset-top)) 12px auto;
    z-index: 100;
    display: grid;
    justify-items: center;
    gap: 8px;
    width: auto;
    height: auto; /* WebKit stretches a popover's own `fit-content` to the whole screen. */
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }

  button {
    max-width: 520px;
    padding: 10px 16px;
    border: 0;
    border-radius: var(--radius-small);
    background: var(--text);
    box-shadow: var(--shadow);
    color: var(--page);
    text-align: start;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  .error {
    background: var(--danger);
  }
</style>
