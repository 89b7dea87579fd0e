<!-- @component A game's one-tap formats, each with who waits in it, and the way to a table with other rules. -->
<script lang="ts">
  import CalendarDays from "@lucide/svelte/icons/calendar-days";
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Zap from "@lucide/svelte/icons/zap";
  import type { GameEntry } from "../games";
  import { t as words } from "../locales";
  import { hostName } from "../names";
  import type { Offer } from "../types";
  import { type Format, shortClock } from "./formats";
  import type { Lobby } from "./lobby.svelte";
  import { t } from "./locales";

  const ICONS = { quick: Zap, long: Hourglass, days: CalendarDays };

  const { game, formats, lobby }: { game: GameEntry; formats: Format[]; lobby: Lobby } = $props();
  const offerIn = ({ name }: Format) => lobby.offers?.find((it) => it.format === name && it.status === "waiting");
  const isByBot = (offer: Offer) => offer.seats.some((seat) => seat.program);
</script>

<section class="card" aria-label={game.title}>
  <div class="art" aria-hidden="true"><game.Art /></div>
  <div class="row nowrap head">
    <h2 class="grow">{game.title}</h2>
    <a class="button quiet small" href="#/new/{game.id}?listed=1" aria-label={t("offer", { game: game.title })}>
      <SlidersHorizontal size={16} /><span>{t("offer.short")}</span>
    </a>
  </div>
  <div class="tiles">
    {#each formats as format (format.name)}
      {const offer = $derived(offerIn(format))}
      {const Icon = $derived(ICONS[format.pace])}
      <button
        type="button"
        class={["button", { mine: offer?.host, theirs: offer && !offer.host }]}
        disabled={lobby.lost}
        aria-busy={lobby.busy}
        onclick={() => lobby.play(format.name)}
      >
        <Icon size={20} />
        <b>{t(`pace.${format.pace}`)}</b>
        <span class="figures">{shortClock(format)}</span>
        <span class="muted">{format.note()}</span>
        {#if offer?.host}
          <span class="waiting">{t("tile.mine")}</span>
        {:else if offer}
          <span class="waiting">
            <span class="ellipsis">{isByBot(offer) ? words("seat.program") : hostName(offer.seats)}</span>
            {t("tile.theirs")}
          </span>
        {/if}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: "art head" "tiles tiles" / 44px minmax(0, 1fr);
    gap: 10px;
    padding: 12px;
    box-shadow: var(--shadow);

    @media (width >= 640px) {
      grid-template: "art head" "art tiles" / 156px minmax(0, 1fr);
      gap: 4px 16px;
      padding: 16px;
    }
  }

  .art {
    position: relative;
    grid-area: art;
    overflow: hidden;
    border-radius: var(--radius-small);
    background: var(--sunken);

    & > :global(*) {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  }

  .head {
    grid-area: head;

    & a {
      gap: 6px;
      padding-inline: 8px;
      color: var(--accent);
    }

    @media (width < 380px) {
      & span {
        display: none;
      }
    }
  }

  .tiles {
    display: grid;
    grid-area: tiles;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0;
    padding: 14px 2px 23px;
    background: var(--page);
    font-weight: 400;

    & > :global(svg) {
      margin-bottom: 4px;
      color: var(--accent);
    }

    & b {
      font-size: clamp(0.875rem, 4vw, 1rem);
      font-weight: 620;
    }

    & span {
      font-size: clamp(0.72rem, 3.2vw, 0.84rem);
      line-height: 1.35;
    }

    &[aria-busy="true"] {
      cursor: progress;
    }
  }

  .mine {
    --mark: var(--accent);
  }

  .theirs {
    --mark: var(--good);
  }

  .mine,
  .theirs {
    border-color: var(--mark);
    box-shadow: 0 0 0 1px var(--mark);
  }

  /* Its room is always kept, so that nothing moves under a finger when somebody comes. */
  .waiting {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    gap: 0.3em;
    padding: 1px 5px;
    border-radius: 0 0 8px 8px;
    background: var(--mark);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
