<!-- @component Emoji that rise over the board for a moment. -->
<script lang="ts">
  import type { Conversation } from "./conversation.svelte";

  const { conversation }: { conversation: Conversation } = $props();
</script>

{#each conversation.reactions as { number, text, name } (number)}
  <p style:left="{12 + ((number * 29) % 64)}%">{text}<span class="chip">{name}</span></p>
{/each}

<style>
  p {
    position: absolute;
    bottom: 15%;
    z-index: 10;
    display: grid;
    justify-items: center;
    font-size: 2.6rem;
    pointer-events: none;

    @media (prefers-reduced-motion: no-preference) {
      animation: rise 2.5s ease-out forwards;
    }
  }

  @keyframes rise {
    70% {
      opacity: 1;
    }

    to {
      opacity: 0;
      translate: 0 -160px;
    }
  }
</style>
