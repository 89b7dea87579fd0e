<!-- @component The sign that chess books put after such a move, or a tick once the reader has found a good one. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Verdict } from "./types";

  const { grade, solved = false }: { grade: Verdict["grade"]; solved?: boolean } = $props();
</script>

<span class={solved ? "solved" : grade} aria-hidden="true">
  {#if solved}
    <Check size={16} strokeWidth={3} />
  {:else}
    {grade === "blunder" ? "??" : grade === "missed-win" ? "!" : "?"}
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--warning);
    color: var(--surface);
    font-size: 0.8rem;
    font-weight: 750;
    letter-spacing: -0.04em;
  }

  .blunder {
    background: var(--danger);
  }

  .missed-win {
    background: var(--accent);
  }

  .solved {
    background: var(--good);
  }
</style>
