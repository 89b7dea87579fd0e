<!-- @component Says why the computer keeps one waiting, while a server that has just started compiles it. -->
<script lang="ts">
  import { askServer, server } from "../api/site.svelte";
  import { t } from "../locales";

  const POLL_MS = 2000;
  const { game }: { game?: string } = $props();
  const waiting = $derived(server()?.warming_up.some((name) => name === (game ?? name)) ?? false);

  $effect(() => {
    if (!waiting) return;
    const timer = setInterval(() => askServer().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

{#if waiting}
  <p class="notice small" style:width="100%" role="status">{t("warming-up")}</p>
{/if}
