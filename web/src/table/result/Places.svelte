<!-- @component The places: the best on a podium, and the others in a list below it. -->
<script lang="ts">
  import Crown from "@lucide/svelte/icons/crown";
  import type { Character } from "../../characters/cast";
  import Face from "../../characters/Face.svelte";
  import type { Result } from "../board-ui";
  import { t as frame } from "../locales";
  import { seatName } from "../names";
  import type { Seat } from "../types";
  import { t } from "./locales";

  const PODIUM = 3;

  const { seats, result, figure }: { seats: Seat[]; result: Result; figure(seat: number): string } = $props();
  const ranked = $derived(
    seats
      .map((seat, index) => ({ seat, index, place: result.places[index] ?? 1, won: result.winners.includes(index) }))
      .sort((a, b) => a.place - b.place),
  );
  /** Those who share a place stand on the podium together, or not at all. */
  const onPodium = $derived(ranked.filter(({ place }) => place < (ranked[PODIUM]?.place ?? Infinity)).length);
  const mood = (won: boolean) => (won ? "glad" : result.winners.length ? "sad" : "calm");
</script>

<ol class={["plain", `of-${onPodium}`]} aria-label={t("places")}>
  {#each ranked as { seat, index, place, won }, rank (index)}
    <li
      class={[rank < onPodium ? "podium" : "listed", { won }]}
      style:--seat="var(--{seat.colour})"
      style:--place={place}
    >
      <span class="place figures" aria-hidden="true">{place}</span>
      <span class="visually-hidden">{frame("place", { place })}</span>
      <span class="portrait" aria-hidden="true">
        {#if seat.character}
          <Face character={seat.character as Character} mood={mood(won)} />
        {:else}
          {[...seatName(seat)][0]}
        {/if}
        {#if won && rank < onPodium}
          <span class="crown"><Crown size={20} /></span>
        {/if}
      </span>
      <b>{seatName(seat)}</b>
      <span class="figure muted figures">{figure(index)}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
    width: min(100%, 420px);
    margin-inline: auto;
    line-height: 1.2;
  }

  li {
    display: grid;
    font-size: 0.85rem;
  }

  b {
    grid-area: name;
    font-weight: 620;
    hyphens: auto;
    overflow-wrap: anywhere;
  }

  .figure {
    grid-area: figure;
    font-size: 0.75rem;
  }

  .place {
    grid-area: place;
    font-weight: 720;
  }

  .portrait {
    position: relative;
    display: grid;
    grid-area: portrait;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px solid var(--seat);
    border-radius: 50%;
    background: color-mix(in oklab, var(--seat) 20%, var(--surface));
    font-size: calc(var(--size) * 0.45);
    font-weight: 650;
    text-transform: uppercase;
  }

  .podium {
    --size: 42px;
    grid-row: 1;
    grid-column: span 2;
    grid-template: "portrait" "name" "figure" "place" / minmax(0, 1fr);
    align-content: end;
    justify-items: center;
    text-align: center;

    &.won {
      --size: 50px;
      padding-top: 12px;
    }

    & .place {
      display: grid;
      place-items: center;
      width: 100%;
      height: calc(42px - var(--place) * 8px);
      margin-top: 3px;
      border-top: 3px solid var(--seat);
      border-radius: 6px 6px 2px 2px;
      background: linear-gradient(color-mix(in oklab, var(--seat) 28%, transparent), transparent 130%);
    }
  }

  .of-1 .podium,
  .of-3 .podium:nth-child(1) {
    grid-column: 3 / 5;
  }

  .of-2 .podium:nth-child(1) {
    grid-column: 2 / 4;
  }

  .of-2 .podium:nth-child(2) {
    grid-column: 4 / 6;
  }

  .listed {
    --size: 28px;
    grid-column: span 3;
    grid-template: "place portrait name" auto "place portrait figure" auto / auto auto minmax(0, 1fr);
    align-items: center;
    column-gap: 6px;
    padding: 3px 6px;
    border-radius: var(--radius-small);
    background: var(--page);

    /* The first of them starts a row, however few stand on the podium. */
    .podium + & {
      grid-column: 1 / 4;
      grid-row: 2;
    }
  }

  .crown {
    position: absolute;
    top: -17px;
    display: grid;
    color: var(--yellow);

    & :global(svg) {
      fill: currentcolor;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .podium {
      animation: rise 0.45s calc((3 - var(--place)) * 0.15s) ease-out backwards;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 14px;
    }
  }
</style>
