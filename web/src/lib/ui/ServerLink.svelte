<!-- @component A link to a page that needs a server. Where none answers, it says so and leads nowhere. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { serverAnswers } from "../api/site.svelte";
  import { t } from "../locales";

  const { path, look = "", children }: { path: string; look?: string; children: Snippet } = $props();
</script>

{#if serverAnswers()}
  <a class={["button", look]} href="#{path}">{@render children()}</a>
{:else}
  <button type="button" class={["button", look]} disabled>{@render children()} ({t("needs-server")})</button>
{/if}
