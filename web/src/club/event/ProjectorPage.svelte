<!-- @component An event for the whole room, with nothing to scroll: long lists turn their pages by themselves. -->
<script lang="ts">
  import Maximize from "@lucide/svelte/icons/maximize";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import { publicLink } from "../../lib/api/site.svelte";
  import { toggleFullScreen } from "../../lib/device/full-screen";
  import { formatList } from "../../lib/i18n";
  import type { PageProps } from "../../lib/router.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Pending from "../../lib/ui/Pending.svelte";
  import Qr from "../../lib/ui/Qr.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t as table } from "../../table/locales";
  import { ClubFeed, EventFeed, joinPath } from "../model/feeds.svelte";
  import { t } from "../model/locales";
  import { nameOf, progress } from "../model/words";
  import Standings from "./Standings.svelte";
  import Winners from "./Winners.svelte";

  const ROWS = 16;
  const TABLES = 8;
  const PAGE_MS = 10_000;

  const { params }: PageProps = $props();
  const feed = new EventFeed(() => params.id);
  const event = $derived(feed.event);
  const clubFeed = new ClubFeed(() => (event?.organiser ? event.club : null));
  const invite = $derived(event?.status !== "over" && clubFeed.club?.invite);
  const round = $derived(event?.rounds.at(-1));
  const tablesAtOnce = $derived((event?.seats ?? 0) > 4 ? TABLES / 2 : TABLES);
  let wantsCode = $state<boolean | null>(null);
  const showsCode = $derived(wantsCode ?? !round);
  let turns = $state(0);

  const pages = (items: unknown[], size: number) => Math.max(1, Math.ceil(items.length / size));

  function page<Item>(items: Item[], size: number): Item[] {
    const first = (turns % pages(items, size)) * size;
    return items.slice(first, first + size);
  }

  $effect(() => {
    const timer = setInterval(() => turns++, PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

{#snippet pageOf(items: unknown[], size: number)}
  {const count = $derived(pages(items, size))}
  {#if count > 1}
    <p class="muted minor">{t("projector.page", { page: (turns % count) + 1, pages: count })}</p>
  {/if}
{/snippet}

<Screen title={t("projector")} tab={event?.name} back="/event/{params.id}">
  {#snippet actions()}
    {#if invite}
      <IconButton
        icon={QrCode}
        quiet
        tooltip
        label={t("projector.code")}
        aria-pressed={showsCode}
        onclick={() => (wantsCode = !showsCode)}
      />
    {/if}
    {#if document.fullscreenEnabled}
      <IconButton
        icon={Maximize}
        quiet
        tooltip
        label={table("full-screen")}
        onclick={() => attempt(toggleFullScreen)}
      />
    {/if}
  {/snippet}
  {#if event && !feed.refusal}
    <!-- One row more is for the page's number. -->
    <div class="wall" style:--rows={Math.min(Math.max(event.standings.length, 9), ROWS + 1)}>
      <header>
        <h2>{event.name}</h2>
        <p class="muted" role="status">{feed.lost ? t("lost") : `${progress(event)} · ${event.club_name}`}</p>
      </header>
      <section class="card" aria-label={t("standings")}>
        <Standings {event} standings={page(event.standings, ROWS)} large />
        {@render pageOf(event.standings, ROWS)}
      </section>
      <aside class="stack">
        {#if event.status === "over"}
          <Winners {event} />
        {/if}
        {#if invite && showsCode}
          <div class="card code">
            <Qr text={publicLink(joinPath(event.club, invite, event.id))} />
            <b>{t("projector.scan")}</b>
          </div>
        {:else if round}
          <section class="card" aria-label={t("round", { number: round.number })}>
            <h3>{t("round", { number: round.number })}</h3>
            {#each page(round.tables, tablesAtOnce) as game (game.id)}
              <p class="game">
                <span class={["number", { running: !game.finished_at }]} title={t("table", { number: game.number })}>
                  {game.number}
                </span>
                <span>
                  {#each game.seats as seat, index (index)}
                    {index ? " · " : ""}<span class={{ won: seat.points === 1, absent: seat.absent }}
                      >{nameOf(seat)}</span
                    >
                  {/each}
                  {#if game.correction}
                    <span class="muted minor">({t("table.corrected")})</span>
                  {/if}
                </span>
              </p>
            {/each}
            {#if round.byes.length}
              <p class="muted">{t("round.bye", { names: formatList(round.byes.map((name) => nameOf({ name }))) })}</p>
            {/if}
            {@render pageOf(round.tables, tablesAtOnce)}
          </section>
        {/if}
      </aside>
    </div>
  {:else}
    <Pending error={feed.refusal} />
  {/if}
</Screen>

<style>
  .wall {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    align-items: start;
    gap: 0.6em;
    width: 100%;
    height: 100%;
    padding: 0 1em 1em;
    overflow: auto;

    @media (width >= 760px) {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
      font-size: max(14px, min(2vw, (100dvh - 70px) / (1.92 * var(--rows) + 6.6)));

      & header {
        flex-wrap: nowrap;

        & > * {
          overflow: hidden;
          text-overflow: ellipsis;
          white-space: nowrap;
        }
      }

      &:not(:has(aside > *)) > section {
        grid-column: 1 / -1;
      }
    }
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
  }

  h2 {
    font-size: 1.7em;
  }

  h3 {
    margin-bottom: 0.4em;
    font-size: 1em;
  }

  .card {
    padding: 0.5em 0.7em;
  }

  .minor {
    font-size: 0.7em;
  }

  .game {
    display: flex;
    gap: 0.5em;
    margin-bottom: 0.4em;
    font-size: 0.85em;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }

  .number {
    flex: none;
    min-width: 1.5em;
    height: 1.4em;
    border-radius: 0.35em;
    background: var(--sunken);
    font-weight: 650;
    text-align: center;

    &.running {
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .won {
    font-weight: 700;
  }

  .absent {
    color: var(--muted);
    text-decoration: line-through;
  }

  .code {
    display: grid;
    justify-items: center;
    gap: 0.4em;
    --qr-size: 60dvh;
  }
</style>
