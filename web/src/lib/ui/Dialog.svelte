<!-- @component A modal that is open while it is mounted. On a phone it rises from the bottom. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "../locales";
  import IconButton from "./IconButton.svelte";

  const { title, onclose, children }: { title: string; onclose(): void; children: Snippet } = $props();

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    // A tap beside it closes it. WebKit does not know `closedby`.
    dialog.onmousedown = ({ target, x, y }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
    };
  }
</script>

<dialog {@attach open} aria-label={title} {onclose}>
  <div class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label={t("close")} quiet onclick={onclose} />
  </div>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: 460px;
    max-width: 100%;
    max-height: 90dvh;
    padding: 10px 20px calc(20px + env(safe-area-inset-bottom));
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;

    &::backdrop {
      background: #0b0d1499;
    }

    @media (width < 560px) {
      width: 100%;
      margin-bottom: 0;
      border-radius: var(--radius) var(--radius) 0 0;
    }
  }

  .row {
    margin: 0 -10px 6px 0;
  }
</style>
