<script lang="ts">
  import { t } from "../locales";

  const STEPS = ["budget", "throws", "between", "dead-end", "town", "wildcard", "home"] as const;
</script>

<ol class="stack">
  {#each STEPS as step (step)}
    <li>{t(`rules.${step}`)}</li>
  {/each}
</ol>

<style>
  ol {
    --gap: 8px;
    padding-left: 22px;
  }
</style>
