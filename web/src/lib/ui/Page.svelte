<!-- @component The frame of an ordinary page. A screen that is all board uses `Screen`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import TopBar from "./TopBar.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    /** What stands above the title, and beside it. */
    above?: Snippet;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, wide = false, above, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Zugwerk</title></svelte:head>
<TopBar />
<main class={["stack", { wide }]}>
  {@render above?.()}
  {#if actions}
    <div class="row">
      <h1>{title}</h1>
      {@render actions()}
    </div>
  {:else}
    <h1>{title}</h1>
  {/if}
  {@render children()}
</main>

<style>
  main {
    max-width: 720px;
    margin: 0 auto;
    padding: 16px 16px calc(48px + env(safe-area-inset-bottom));
    gap: 16px;
  }

  .row h1 {
    flex: 1 1 auto;
  }

  .wide {
    max-width: 1120px;
  }
</style>
