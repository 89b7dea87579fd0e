<!-- @component A sheet of paper with its controls: beside it on a wide screen, below it on a narrow one. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, paper, children }: { label: string; paper: Snippet; children: Snippet } = $props();
</script>

<div class="layout">
  <div class="paper">{@render paper()}</div>
  <section class="stack" aria-label={label}>{@render children()}</section>
</div>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border-top: 1px solid var(--line);
  }

  .paper {
    position: relative;
  }

  section {
    --gap: 6px;
    max-height: 46dvh;
    padding: 8px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  @media (orientation: landscape) {
    .layout {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(360px, 42%);
    }

    section {
      --gap: 12px;
      max-height: none;
      padding: 16px;
      border-top: 0;
      border-left: 1px solid var(--line);
    }
  }
</style>
