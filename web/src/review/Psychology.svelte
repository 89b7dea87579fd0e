<!-- @component The patterns that stand out from chance, and what became of each promise. -->
<script lang="ts">
  import { formatNumber } from "../lib/i18n";
  import Evidence from "./Evidence.svelte";
  import { t } from "./locales";
  import type { Story } from "./types";

  const { story, onpick }: { story: Story; onpick(count: number): void } = $props();
  const LONGEST_ODDS = 10_000;

  function odds(chance: number): string {
    const count = Number(Math.min(1 / chance, LONGEST_ODDS).toPrecision(1));
    return t(count === LONGEST_ODDS ? "odds.beyond" : "odds", { odds: formatNumber(count) });
  }
</script>

<section class="card stack">
  <h2>{t("psychology")}</h2>
  <ul class="plain stack" style:--gap="18px">
    {#each story.findings as { finding, text } (text)}
      <li class="stack">
        <h3>{t(finding.kind)}</h3>
        <p>{text} <span class="muted">{odds(finding.chance)}</span></p>
        <Evidence {story} moves={finding.moves} messages={finding.messages ?? []} {onpick} />
      </li>
    {:else}
      <li class="muted">{t("psychology.none")}</li>
    {/each}
  </ul>
</section>

{#if story.promises.length}
  <section class="card stack">
    <h2>{t("promises")}</h2>
    <ul class="plain stack" style:--gap="18px">
      {#each story.promises as { promise, text }, index (index)}
        <li class="stack">
          <p class={{ danger: promise.outcome === "broken" }}>{text}</p>
          <Evidence
            {story}
            moves={promise.move ? [promise.move] : []}
            messages={[promise.message, ...(promise.messages ?? [])]}
            {onpick}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    --gap: 6px;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
</style>
