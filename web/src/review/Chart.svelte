<!-- @component Each player's standing through the game. It is also a slider that picks the move on the board. -->
<script lang="ts">
  import { steps, ticks } from "../lib/plot";
  import type { Player } from "../table/board-ui";
  import Swatch from "../table/Swatch.svelte";
  import { t } from "./locales";
  import type { Story, ToldMistake } from "./types";

  interface Props {
    story: Story;
    players: Player[];
    /** Those to mark. */
    mistakes: ToldMistake[];
    /** How many moves lead to the moment shown. */
    at: number;
    onpick(count: number): void;
  }

  const { story, players, mistakes, at, onpick }: Props = $props();
  const [LEFT, RIGHT, TOP, BOTTOM] = [26, 12, 8, 18];
  let width = $state(640);
  let height = $state(76);

  const last = $derived(story.seqs.length);
  const known = $derived(story.chart.flat().filter((value) => value !== null));
  // A standing that is never above zero counts what is left to do, and reads better without its minus.
  const sign = $derived(known.some((value) => value > 0) ? 1 : -1);
  const levels = $derived(known.length ? ticks(Math.min(...known), Math.max(...known), height < 100 ? 2 : 4) : [0, 1]);
  const x = (index: number) => LEFT + ((width - LEFT - RIGHT) * index) / Math.max(last, 1);

  function y(value: number): number {
    const [low = 0, high = 1] = [levels[0], levels.at(-1)];
    return TOP + ((height - TOP - BOTTOM) * (high - value)) / (high - low);
  }

  /** Lines of equal value lie side by side, so that none hides another. */
  const yOf = (seat: number) => (value: number) => y(value) + 2 * (seat - (players.length - 1) / 2);
  const valuesOf = (seat: number) => story.chart.map((row) => row[seat] ?? null);
</script>

<div class="plot custom-input" bind:clientWidth={width} bind:clientHeight={height}>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    {#each levels as level (level)}
      <path class="grid" d="M{LEFT} {y(level)}H{width - RIGHT}" />
      <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">{sign * level}</text>
    {/each}
    {#each ticks(0, last).filter((count) => count <= last) as count (count)}
      <text x={x(count)} y={height - 2} text-anchor="middle">{count}</text>
    {/each}
    <path class="cursor screen-only" d="M{x(at)} 1V{height - BOTTOM + 4}" />
    {#each players as { colour }, seat (colour)}
      <path class="standing" d={steps(valuesOf(seat), x, yOf(seat))} style:stroke="var(--{colour})" />
    {/each}
    {#each mistakes as { mistake } (mistake.move.seq)}
      {const { number, seat } = $derived(mistake.move)}
      <circle
        cx={x(number)}
        cy={yOf(seat)(story.chart[number]?.[seat] ?? story.chart[number - 1]?.[seat] ?? 0)}
        r={number === at ? 5.5 : mistake.grade === "mistake" ? 3 : 4}
        style:fill="var(--{players[seat]?.colour})"
      />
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
<div class="legend row">
  <h2 class="muted">{story.chart_heading}</h2>
  <ul class={["plain row", { crowded: players.length > 2 }]}>
    {#each players as { name, colour, mark }, seat (colour)}
      {const value = $derived(story.chart[at]?.[seat] ?? null)}
      <li>
        <Swatch {colour} {mark} />
        <span>{name}</span>
        <b class="figures screen-only">{value === null ? "–" : Math.round(sign * value)}</b>
      </li>
    {/each}
  </ul>
</div>

<style>
  .legend {
    justify-content: space-between;
    gap: 0 12px;
    padding-inline: 4px;
    font-size: 0.78rem;
    overflow-wrap: anywhere;

    & h2 {
      font: inherit;
      letter-spacing: 0;
    }

    & ul {
      gap: 0 10px;
    }
  }

  /* Many names would push the words on the move off a phone's screen. The figures further down have them. */
  @media screen and (width < 600px) {
    .crowded span {
      position: absolute;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  .plot {
    height: var(--chart-height);
    border-radius: var(--radius-small);
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  /* Its thumb is centred on the ends of the plot. */
  input {
    position: absolute;
    inset: 0 4px 0 18px;
    width: calc(100% - 22px);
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

  circle {
    stroke: var(--page);
    stroke-width: 1.5;
  }

  .grid {
    stroke: var(--line);
  }

  .cursor {
    stroke: var(--text);
    stroke-width: 1.5;
    stroke-linecap: round;
  }

  .standing {
    fill: none;
    stroke-width: 2.2;
    stroke-linejoin: round;
  }
</style>
