<!-- @component A club's rankings at the tasks of the day: today's, and those of the days that are kept. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { serverAnswers } from "../../lib/api/site.svelte";
  import { daysAfter, formatDay, today } from "../../lib/days";
  import { t as common } from "../../lib/locales";
  import { Resource } from "../../lib/resource.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { errorText } from "../../lib/ui/toasts.svelte";
  import { t } from "../../table/daily/locales";
  import Ranking from "../../table/daily/Ranking.svelte";
  import { rankingsOf } from "../../table/daily/rankings";
  import { KEPT_DAYS } from "../../table/daily/results";
  import type { Games } from "../../table/games";

  const REFRESH_MS = 30_000;

  const { games, club }: { games: Games; club: string } = $props();
  const id = $derived(club);
  let ago = $state(0);
  // A new object with each refresh, so that the rankings are read again.
  let present = $state.raw({ day: today() });
  const day = $derived(daysAfter(present.day, -ago));

  const loaded = new Resource(
    (signal) => {
      const asked = daysAfter(present.day, -ago);
      return serverAnswers() ? rankingsOf(id, asked, signal).then((rankings) => ({ day: asked, rankings })) : null;
    },
    { keep: true },
  );
  const failure = $derived(serverAnswers() ? loaded.error : common("error.unreachable"));

  function refresh() {
    if (!document.hidden) present = { day: today() };
  }

  $effect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<section class="stack" aria-label={t("dailies")} aria-busy={loaded.pending && loaded.value?.day !== day}>
  <div class="days row nowrap" data-repeats>
    <h2 class="grow" aria-live="polite">
      {ago > 1 ? formatDay(day, { weekday: "short", day: "numeric", month: "long" }) : t(ago ? "yesterday" : "today")}
    </h2>
    <IconButton icon={ChevronLeft} label={t("earlier")} quiet disabled={ago >= KEPT_DAYS - 1} onclick={() => ago++} />
    <IconButton icon={ChevronRight} label={t("later")} quiet disabled={!ago} onclick={() => ago--} />
  </div>
  {#if failure}
    <p class="notice warning small">{errorText(failure)}</p>
  {/if}
  <div class="dailies">
    {#each games as { id: game, daily } (game)}
      {#if daily}
        <div class="card stack">
          <div class="title row nowrap">
            <daily.Icon size={20} />
            <h3 class="grow">{daily.title()}</h3>
            {#if !ago}
              <a class="button small" href="#{daily.path}" aria-label="{t("play")}: {daily.title()}">{t("play")}</a>
            {/if}
          </div>
          <p class="muted small">{daily.rule()}</p>
          {#if loaded.value}
            <Ranking {daily} ranks={loaded.value.rankings[game] ?? []} />
          {/if}
        </div>
      {/if}
    {/each}
  </div>
</section>

<style>
  section {
    --gap: 8px;
    order: 1;
  }

  .days {
    gap: 0;
  }

  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    gap: 8px;
  }

  .title {
    --target: 36px;
    min-height: 36px;

    & :global(svg) {
      flex: none;
      color: var(--accent);
    }
  }

  [aria-busy="true"] :global(ol) {
    visibility: hidden;
  }
</style>
