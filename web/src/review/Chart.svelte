<!-- @component Each player's standing through the game. It is also a slider that picks the move on the board. -->
<script lang="ts">
  import { spread, steps, ticks } from "../lib/plot";
  import { seatName } from "../table/names";
  import Swatch from "../table/Swatch.svelte";
  import type { Seat } from "../table/types";
  import { t } from "./locales";
  import type { Story } from "./types";

  interface Props {
    story: Story;
    seats: Seat[];
    /** How many moves lead to the moment shown. */
    at: number;
    onpick(count: number): void;
  }

  const { story, seats, at, onpick }: Props = $props();
  const HEIGHT = 230;
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 12, 30, 22];
  let width = $state(640);

  const last = $derived(story.seqs.length);
  const known = $derived(story.chart.flat().filter((value) => value !== null));
  // A standing that is never above zero counts what is left to do, and reads better without its minus.
  const sign = $derived(known.some((value) => value > 0) ? 1 : -1);
  const levels = $derived(known.length ? ticks(Math.min(...known), Math.max(...known)) : [0, 1]);
  const x = (index: number) => LEFT + ((width - LEFT - RIGHT) * index) / Math.max(last, 1);
  const marks = $derived(
    spread(
      story.moments.map(({ moment }) => x(moment.move.number)),
      20,
      width - RIGHT,
    ),
  );

  function y(value: number): number {
    const [low = 0, high = 1] = [levels[0], levels.at(-1)];
    return TOP + ((HEIGHT - TOP - BOTTOM) * (high - value)) / (high - low);
  }

  /** Lines of equal value lie side by side, so that none hides another. */
  function line(seat: number): string {
    const values = story.chart.map((row) => row[seat] ?? null);
    return steps(values, x, (value) => y(value) + 2 * (seat - (seats.length - 1) / 2));
  }
</script>

<div class="plot custom-input" bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" aria-hidden="true">
    {#each levels as level (level)}
      <path class="grid" d="M{LEFT} {y(level)}H{width - RIGHT}" />
      <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{sign * level}</text>
    {/each}
    {#each ticks(0, last).filter((count) => count <= last) as count (count)}
      <text x={x(count)} y={HEIGHT - 3} text-anchor="middle">{count}</text>
    {/each}
    <path class="cursor screen-only" d="M{x(at)} {TOP - 8}V{HEIGHT - BOTTOM}" />
    {#each seats as seat, index (seat.colour)}
      <path class="standing" d={line(index)} style:stroke="var(--{seat.colour})" />
    {/each}
    {#each story.moments as { moment }, index (moment.move.seq)}
      <circle cx={marks[index]} cy="12" r="9" style:stroke="var(--{seats[moment.move.seat]?.colour})" />
      <text class="mark" x={marks[index]} y="16" text-anchor="middle">{index + 1}</text>
    {/each}
  </svg>
  <input
    type="range"
    min="0"
    max={last}
    value={at}
    aria-label={t("chart.slider")}
    oninput={(event) => onpick(event.currentTarget.valueAsNumber)}
  >
</div>
<ul class="plain row small" style:gap="4px 16px">
  {#each seats as seat, index (seat.colour)}
    {const value = $derived(story.chart[at]?.[index] ?? null)}
    <li>
      <Swatch colour={seat.colour} mark={seat.mark} />
      {seatName(seat)}
      <b class="figures screen-only">{value === null ? "–" : Math.round(sign * value)}</b>
    </li>
  {/each}
</ul>

<style>
  .plot {
    border-radius: var(--radius-small);
  }

  svg {
    display: block;
    width: 100%;
  }

  /* Its thumb is centred on the ends of the plot. */
  input {
    position: absolute;
    inset: 0 4px 0 22px;
    width: calc(100% - 26px);
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
    touch-action: pan-y;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
  }

  .mark {
    fill: var(--text);
    font-weight: 650;
  }

  circle {
    fill: var(--surface);
    stroke-width: 2;
  }

  .grid {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }

  .standing {
    fill: none;
    stroke-width: 2.2;
    stroke-linejoin: round;
  }
</style>
