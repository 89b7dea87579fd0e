<!-- @component What a seat has just said or written. -->
<script lang="ts">
  import type { Caption } from "./conversation.svelte";
  import Translated from "./Translated.svelte";

  const { name, caption }: { name: string; caption: Caption | undefined } = $props();
</script>

{#if caption}
  <p class="caption small" style:z-index={caption.number}>
    <b>{name}:</b>
    <Translated text={caption.text} language={caption.language} />
  </p>
{/if}

<style>
  p {
    position: absolute;
    inset: var(--caption-place, calc(100% + 6px) 0 auto);
    padding: 6px 10px;
    border-left: 4px solid var(--seat);
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
