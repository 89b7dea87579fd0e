<!-- @component A wide column and a narrow one. On a phone their parts follow each other by their CSS `order`. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { main, side }: { main: Snippet; side: Snippet } = $props();
</script>

<div class="columns">
  <div>{@render main()}</div>
  <div>{@render side()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;

    & > div {
      display: contents;
    }

    @media (width >= 860px) {
      grid-template-columns: minmax(0, 1fr) 400px;

      & > div {
        display: flex;
        flex-direction: column;
        gap: 16px;
      }
    }
  }
</style>
