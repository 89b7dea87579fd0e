<!-- @component Whether the game is played to its end or for some rounds, and how long that takes. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { untrack } from "svelte";
  import { formatNumber } from "../../lib/i18n";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import type { Setup } from "../../table/board-ui";
  import { EXTRA_ROUNDS, type Options } from "../model/types";
  import { minutes, ROUND_CHOICES, usualRounds } from "./duration";
  import { t } from "./locales";

  let { setup = $bindable() }: { setup: Setup<Options> } = $props();
  const rounds = $derived(setup.options.rounds);
  const usual = $derived(usualRounds(setup.seats.length));

  // The rounds follow the number of armies, unless the player has chosen others.
  let usualBefore = untrack(() => usual);
  $effect(() => {
    if (untrack(() => rounds) === usualBefore) setup.options.rounds = usual;
    usualBefore = usual;
  });

  const estimate = $derived.by(() => {
    if (setup.clock?.kind === "correspondence") return t("duration.days");
    const length = minutes(setup);
    const time =
      length < 120
        ? t("duration.minutes", { minutes: length })
        : t("duration.hours", { hours: formatNumber(length / 60) });
    return t(rounds ? "duration.most" : "duration.usual", { time });
  });
</script>

<Segmented
  label={t("length")}
  options={[false, true].map((value) => ({ value, label: t(value ? "length.short" : "length.full") }))}
  value={!!rounds}
  onchange={(short) => (setup.options.rounds = short ? usual : undefined)}
/>
<!-- Nothing says how long a game from a set position runs, unless it has a limit. -->
{#if rounds || !setup.options.position}
  <div class="row nowrap">
    <Hourglass size={20} />
    <p class="grow" aria-live="polite"><b>{estimate}</b></p>
    {#if rounds}
      <select class="input" aria-label={t("length.rounds")} bind:value={setup.options.rounds}>
        {#each ROUND_CHOICES as count (count)}
          <option value={count}>{t("rounds", { count })}</option>
        {/each}
      </select>
    {/if}
  </div>
  <p class="muted small">
    {rounds ? t("length.short.about", { count: rounds, extra: EXTRA_ROUNDS }) : t("length.full.about")}
  </p>
{/if}

<style>
  div > :global(svg) {
    flex: none;
    color: var(--accent);
  }
</style>
