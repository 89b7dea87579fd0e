<!-- @component One line of the guide's checklist. -->
<script lang="ts" module>
  /** One can ride with a `limited` thing, and the line says what it costs. */
  export type Verdict = "good" | "open" | "limited";
</script>

<script lang="ts">
  import Circle from "@lucide/svelte/icons/circle";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Snippet } from "svelte";
  import { t } from "./locales";

  const ICONS = { good: CircleCheck, open: Circle, limited: TriangleAlert };
  const { title, verdict, text, children }: { title: string; verdict: Verdict; text?: string; children?: Snippet } =
    $props();
  const Icon = $derived(ICONS[verdict]);
</script>

<li aria-label={title}>
  <span class={verdict} role="img" aria-label={t(`verdict.${verdict}`)}><Icon size={24} /></span>
  <div class="stack">
    <h3>{title}</h3>
    {#if text}
      <p class="muted small" aria-live="polite">{text}</p>
    {/if}
    {@render children?.()}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 12px;
    padding-block: 12px;
    border-top: 1px solid var(--line);
  }

  .stack {
    gap: 6px;
    padding-top: 2px;
  }

  .good {
    color: var(--good);
  }

  .open {
    color: var(--muted);
  }

  .limited {
    color: var(--warning);
  }
</style>
