<!-- @component The frame of an ordinary page. A screen that is all board uses `Screen`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import TopBar from "./TopBar.svelte";

  const { title, wide = false, children }: { title: string; wide?: boolean; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Zugwerk</title></svelte:head>
<TopBar />
<main class={["stack", { wide }]}>
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    max-width: 720px;
    margin: 0 auto;
    padding: 16px 16px calc(48px + env(safe-area-inset-bottom));
    gap: 16px;
  }

  .wide {
    max-width: 1120px;
  }
</style>
