<!-- @component One of a club's games: who plays, how it came out, and any correction. -->
<script lang="ts">
  import Pencil from "@lucide/svelte/icons/pencil";
  import { formatList } from "../../lib/i18n";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { signed, t as table } from "../../table/club/locales";
  import { t } from "../model/locales";
  import type { ClubGame } from "../model/types";
  import { day, nameOf, playersOf, points } from "../model/words";

  interface Props {
    game: ClubGame;
    title: string;
    /** The member whose line stands out. */
    me?: string;
    /** Given for an organiser. */
    onmanage?(game: ClubGame): void;
  }

  const { game, title, me, onmanage }: Props = $props();
  const isOver = $derived(game.finished_at !== null);
  const seats = $derived(isOver ? game.seats.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9)) : game.seats);
  const was = $derived(
    game.seats
      .toSorted((a, b) => (a.played ?? 9) - (b.played ?? 9))
      .map((seat) => (seat.played ? `${seat.played}. ${nameOf(seat)}` : `${nameOf(seat)} ${t("seat.absent")}`)),
  );
</script>

<article class="card stack" aria-label="{title}: {playersOf(game)}">
  <header class="row nowrap small">
    <a class="grow" href="#/table/{game.id}">{title}</a>
    {#if !isOver}
      <span class="chip">{t("table.running")}</span>
    {/if}
    {#if onmanage}
      <IconButton
        icon={Pencil}
        size={16}
        quiet
        tooltip
        label={t("table.manage", { players: playersOf(game) })}
        onclick={() => onmanage(game)}
      />
    {/if}
  </header>
  <ol class={["plain", { running: !isOver }]}>
    {#each seats as seat, index (index)}
      <li class={["row nowrap", { mine: seat.member && seat.member === me, won: seat.points === 1 }]}>
        {#if isOver}
          <span class="place muted small">{seat.place ?? "–"}</span>
        {/if}
        <span class="grow name">
          {nameOf(seat)}
          {#if seat.absent || !seat.member}
            <span class="muted small">{t(seat.absent ? "seat.absent" : "seat.character")}</span>
          {/if}
        </span>
        {#if seat.change !== null}
          <span class={["small", seat.change > 0 ? "gain" : "muted"]} title={t("profile.rating")}
            >{signed(seat.change)}</span
          >
        {/if}
        {#if seat.points !== null && game.event}
          <b class="points figures" title={t("standings.points")}>{points(seat.points)}</b>
        {/if}
      </li>
    {/each}
  </ol>
  {#if game.unrated && (game.unrated !== "friendly" || !game.event)}
    <p class="muted note">{table(`unrated.${game.unrated}`)}</p>
  {/if}
  {#if game.correction}
    {const { by, at, note } = $derived(game.correction)}
    <p class="notice warning note">
      {t("corrected", { name: nameOf({ name: by }), day: day(at), was: formatList(was) })}
      {#if note}
        <q>{note}</q>
      {/if}
    </p>
  {/if}
</article>

<style>
  article {
    --gap: 6px;
    padding: 6px 14px 12px;
  }

  header {
    --target: 36px;
    min-height: 36px;

    & a {
      padding-block: 6px;
      font-weight: 600;
      text-decoration: none;
      overflow-wrap: anywhere;
    }

    & :global(button) {
      margin-right: -8px;
      color: var(--muted);
    }
  }

  .chip {
    color: var(--good);
  }

  .running {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
  }

  li {
    align-items: baseline;
    margin-inline: -6px;
    padding: 2px 6px;
    border-radius: 6px;
  }

  .mine {
    background: var(--accent-soft);
  }

  .won {
    font-weight: 620;
  }

  .place {
    width: 1ch;
  }

  .name {
    overflow-wrap: anywhere;
  }

  .gain {
    color: var(--good);
  }

  .points {
    min-width: 4ch;
    text-align: end;
  }

  .note {
    font-size: 0.8rem;
    overflow-wrap: anywhere;

    &.notice {
      padding: 6px 10px;
    }
  }
</style>
