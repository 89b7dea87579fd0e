<!-- @component A screen with a map, and a panel that scrolls: beside the map on a desktop, below it on a phone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Screen from "../../lib/ui/Screen.svelte";

  const { title, back, map, children }: { title: string; back?: string; map?: Snippet; children: Snippet } = $props();
</script>

<Screen {title} {back}>
  <div class={["split", { mapless: !map }]}>
    {#if map}
      <div class="ground">{@render map()}</div>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
    <section class="panel" tabindex="0" aria-label={title}><div class="stack">{@render children()}</div></section>
  </div>
</Screen>

<style>
  .split {
    display: grid;
    grid-template: minmax(0, 44fr) minmax(0, 56fr) / minmax(0, 1fr);
    border-top: 1px solid var(--line);

    @media (width >= 760px) or (orientation: landscape) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(420px, 55%);
    }

    &.mapless {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }
  }

  .ground {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .panel {
    position: relative;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .stack {
    --gap: 12px;
    max-width: 640px;
    margin: 0 auto;
    padding: 12px;
  }
</style>
