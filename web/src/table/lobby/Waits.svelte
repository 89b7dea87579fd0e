<!-- @component What waits for the player and what they wait for. It stays in view, and moves nothing when it changes. -->
<script lang="ts">
  import Swords from "@lucide/svelte/icons/swords";
  import type { Snippet } from "svelte";
  import { type Games, gameTitle } from "../games";
  import { t as words } from "../locales";
  import { botDeclined, decliners, hostName, seatNames } from "../names";
  import { clockRule } from "../time";
  import type { Summary } from "../types";
  import { type Format, formatLine } from "./formats";
  import { challengesMe, isLive, isMyWait, type Lobby } from "./lobby.svelte";
  import { t } from "./locales";

  const { games, formats, lobby }: { games: Games; formats: Format[]; lobby: Lobby } = $props();
  const newestFirst = $derived(lobby.mine.toSorted((a, b) => b.updated_at - a.updated_at));

  const opponent = ({ seats }: Summary) => seatNames(seats.filter((seat) => !seat.mine));

  function terms(table: Summary): string {
    const format = formats.find(({ name }) => name === table.format);
    return format ? formatLine(format) : `${gameTitle(games, table.game)} · ${clockRule(table.clock)}`;
  }
</script>

{#snippet action(label: string, onclick: () => unknown, primary = false)}
  <button type="button" class={["button grow", { primary }]} disabled={lobby.lost} {onclick}>{label}</button>
{/snippet}

{#snippet answers(table: Summary)}
  {@render action(words("decline"), () => lobby.decline(table))}
  {#if table.format}
    {@render action(words("challenge.accept"), () => lobby.accept(table), true)}
  {:else}
    <a class="button primary grow" href="#/table/{table.id}">{t("wait.look")}</a>
  {/if}
{/snippet}

{#snippet waysOut(table: Summary)}
  {@render action(words("withdraw"), () => lobby.withdraw(table))}
  {#if !table.challenge}
    {@render action(t("wait.computer"), () => lobby.playComputer(table))}
  {/if}
{/snippet}

{#snippet dismissal(table: Summary)}
  {@render action(words("challenge.close"), () => lobby.withdraw(table))}
{/snippet}

{#snippet wayBack(table: Summary)}
  <a class="button primary grow" href="#/table/{table.id}">{words("to-table")}</a>
{/snippet}

{#snippet card(table: Summary, title: string, buttons: Snippet<[Summary]>)}
  <article aria-label={title}>
    {#if isMyWait(table)}
      <span class={["pulse", { live: isLive(table) && !lobby.lost }]}></span>
    {:else}
      <Swords size={20} />
    {/if}
    <div>
      <b>{title}</b>
      <p class="small">{terms(table)}</p>
      {#if isMyWait(table)}
        <p class="muted small">{t(isLive(table) ? "wait.live" : "wait.days")}</p>
      {:else if botDeclined(table.seats)}
        <p class="muted small">{words("bot.declined")}</p>
      {/if}
    </div>
    <div class="row nowrap small buttons">{@render buttons(table)}</div>
  </article>
{/snippet}

<section aria-label={t("waits")} aria-live="polite">
  {#if lobby.lost}
    <p class="notice warning small">{t("lost")}</p>
  {/if}
  {#each newestFirst as table (table.id)}
    {const declined = $derived(table.challenge && table.host && decliners(table.seats))}
    {#if challengesMe(table)}
      {@render card(table, t("wait.challenged", { name: hostName(table.seats) }), answers)}
    {:else if declined}
      {@render card(table, words("challenge.declined", declined), dismissal)}
    {:else if isMyWait(table)}
      {@render card(table, t(table.challenge ? "wait.challenge" : "wait.offer", { name: opponent(table) }), waysOut)}
    {:else if table.format && table.status === "playing" && isLive(table)}
      {@render card(table, t("wait.playing", { name: opponent(table) }), wayBack)}
    {/if}
  {/each}
</section>

<style>
  section {
    position: sticky;
    z-index: 2;
    bottom: calc(10px + env(safe-area-inset-bottom));
    width: 100%;
    max-height: 45dvh;
    overflow-y: auto;
    border-radius: var(--radius);

    &:has(> *) {
      border: 1px solid var(--accent);
      background: var(--surface);
      box-shadow: 0 6px 30px #0b0d1459;
    }

    /* Under the games, and clear of the people. */
    @media (width >= 860px) {
      width: calc(100% - 376px);
    }
  }

  article {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr);
    gap: 8px 12px;
    padding: 12px 14px;
    line-height: 1.35;
    overflow-wrap: anywhere;

    &:not(:first-child) {
      border-top: 1px solid var(--line);
    }

    & > :global(svg) {
      color: var(--accent);
    }

    @media (640px <= width < 860px), (width >= 1040px) {
      grid-template-columns: 20px minmax(0, 1fr) auto;
      align-items: center;
    }
  }

  .buttons {
    --target: 40px;

    & .button {
      flex-basis: auto;
      padding-inline: 8px;
      overflow-wrap: normal;
    }

    @media (width < 640px), (860px <= width < 1040px) {
      grid-column: 1 / -1;
    }
  }

  .pulse {
    width: 12px;
    height: 12px;
    margin: 4px;
    border-radius: 50%;
    background: var(--accent);
  }

  @media (prefers-reduced-motion: no-preference) {
    .live {
      animation: pulse 1s steps(8) infinite alternate;
    }
  }

  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }
</style>
