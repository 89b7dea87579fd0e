<!-- @component A line of feedback, marked by more than its colour. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";

  const { text, detail = "", mood }: { text: string; detail?: string; mood?: "good" | "bad" } = $props();
</script>

<p class={mood}>
  {#if mood}
    {const Icon = $derived(mood === "good" ? Check : X)}
    <Icon size={18} />
  {/if}
  <span>{text} <span class="detail">{detail}</span></span>
</p>

<style>
  p {
    display: flex;
    gap: 6px;
    color: var(--accent);
    font-weight: 580;

    & :global(svg) {
      flex: none;
      margin-top: 1px;
    }
  }

  .detail {
    color: var(--text);
    font-weight: 400;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--danger);
  }
</style>
