<!-- @component The latest lines, in a place of their own. The last one stays on, so that the board holds still. -->
<script lang="ts">
  import Caption from "./Caption.svelte";
  import type { Conversation } from "./conversation.svelte";

  const { conversation, most }: { conversation: Conversation; most: number } = $props();
  const shown = $derived(
    [...conversation.captions].filter(([, { stale }], place, all) => !stale || place === all.length - 1).slice(-most),
  );
</script>

{#each shown as [index] (index)}
  <Caption {conversation} {index} />
{/each}
