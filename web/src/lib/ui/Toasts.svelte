<script lang="ts">
  import { t } from "../locales";
  import { dismiss, takeBack, toasts } from "./toasts.svelte";

  let box: HTMLElement;

  // As a popover shown last, the toasts lie above any open dialog.
  $effect(() => {
    box.togglePopover?.(false);
    if (toasts().length) box.togglePopover?.(true);
  });
</script>

<div bind:this={box} popover="manual" aria-live="polite">
  {#each toasts() as toast (toast)}
    <p class={toast.kind}>
      <button type="button" onclick={() => dismiss(toast)}>{toast.text}</button>
      {#if toast.undo}
        <button type="button" class="undo" onclick={() => takeBack(toast)}>{t("undo")}</button>
      {/if}
    </p>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: calc(56px + env(safe-area-inset-top) + var(--toasts-top, 0px)) calc(12px + var(--toasts-right, 0px)) auto
      12px;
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

  p {
    display: flex;
    max-width: 520px;
    border-radius: var(--radius-small);
    background: var(--text);
    box-shadow: var(--shadow);
    color: var(--page);
    pointer-events: auto;
  }

  button {
    padding: 10px 16px;
    border: 0;
    background: none;
    color: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .undo {
    flex: none;
    font-weight: 650;
    text-decoration: underline;
  }

  .error {
    background: var(--danger);
  }
</style>
