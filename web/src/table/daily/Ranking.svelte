<!-- @component A club's ranking at one task of the day. Of a long one, the top and the reader's own place come first. -->
<script lang="ts">
  import type { DailyEntry } from "../games";
  import { t } from "./locales";
  import MedalDisc from "./MedalDisc.svelte";
  import type { Rank } from "./rankings";

  const FEW = 8;

  const { daily, ranks }: { daily: DailyEntry; ranks: Rank[] } = $props();
  let whole = $state(false);
  const shown = $derived(ranks.filter((rank, index) => whole || index < FEW || rank.mine));
</script>

{#if ranks.length}
  <ol class="plain figures" aria-label={daily.title()}>
    {#each shown as { place, name, score, medal, mine }, index (index)}
      <li class="row nowrap" aria-current={mine}>
        <span class="place muted">{place ?? "–"}</span>
        <span class="name grow">{name}</span>
        {#if medal}
          <MedalDisc {medal} size={22} />
        {/if}
        <span class={["score small", { muted: score === null }]}
          >{score === null ? t("gave-up") : daily.score(score)}</span
        >
      </li>
    {/each}
  </ol>
  {#if shown.length < ranks.length}
    <button type="button" class="button quiet small" onclick={() => (whole = true)}>
      {t("all", { count: ranks.length })}
    </button>
  {/if}
{:else}
  <p class="muted small">{t("nobody")}</p>
{/if}

<style>
  li {
    padding: 6px 8px;
    border-radius: var(--radius-small);
  }

  [aria-current="true"] {
    background: var(--accent-soft);
    font-weight: 600;
  }

  .place {
    min-width: 1.3em;
  }

  .name {
    overflow-wrap: anywhere;
  }

  .score {
    white-space: nowrap;
  }
</style>
