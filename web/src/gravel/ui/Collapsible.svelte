<!-- @component A part of the plan that is folded away, with a word on what is set in it. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    summary: (string | false)[];
    onclose?(): void;
    children: Snippet;
  }

  const { title, summary, onclose, children }: Props = $props();
  let open = $state(false);
</script>

<!-- A browser cannot point at a wrong field that is folded away. -->
<details
  class="card"
  bind:open
  oninvalidcapture={(event) => (event.currentTarget.open = true)}
  ontoggle={() => open || onclose?.()}
>
  <summary>
    <h2>{title}</h2>
    <span class="grow muted small">{summary.filter(Boolean).join(", ")}</span>
    <ChevronDown size={20} />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    padding-block: 0;

    &[open] summary > :global(svg) {
      rotate: 180deg;
    }
  }

  summary {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 52px;

    &::-webkit-details-marker {
      display: none;
    }
  }

  .grow {
    overflow: hidden;
    font-weight: 400;
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .stack {
    padding-bottom: 16px;
  }
</style>
