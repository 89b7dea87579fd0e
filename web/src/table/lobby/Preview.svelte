<!-- @component The game's picture of what will be played on, if it has one. -->
<script lang="ts">
  import type { BoardUi, Json } from "../board-ui";

  const { ui, options }: { ui: BoardUi; options: Json } = $props();
</script>

{#await ui.preview?.() then loaded}
  {#if loaded}
    <loaded.default {options} />
  {/if}
{/await}
