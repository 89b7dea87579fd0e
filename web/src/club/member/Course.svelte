<!-- @component A rating from game to game. -->
<script lang="ts">
  import { ticks } from "../../lib/plot";
  import { t } from "../model/locales";

  const HEIGHT = 170;
  const LEFT = 42;
  const MARGIN = 10;

  const { course }: { course: number[] } = $props();
  let width = $state(300);
  const levels = $derived(ticks(Math.min(...course), Math.max(...course), 3));
  const [low = 0, high = 1] = $derived([levels[0], levels.at(-1)]);
  const x = (index: number) => LEFT + ((width - LEFT - MARGIN) * index) / (course.length - 1);
  const y = (rating: number) => MARGIN + ((HEIGHT - 2 * MARGIN) * (high - rating)) / (high - low);
  const line = $derived(course.map((rating, index) => `${x(index)},${y(rating)}`).join(" "));
  const [first = 0, last = 0] = $derived([course[0], course.at(-1)]);
</script>

<div bind:clientWidth={width}>
  <svg
    width="100%"
    height={HEIGHT}
    role="img"
    aria-label={t("profile.course", { first, last, count: course.length - 1 })}
  >
    {#each levels as level (level)}
      <line x1={LEFT} x2={width - MARGIN} y1={y(level)} y2={y(level)} />
      <text x={LEFT - 6} y={y(level) + 4}>{level}</text>
    {/each}
    <polygon points="{LEFT},{y(low)} {line} {width - MARGIN},{y(low)}" />
    <polyline points={line} />
    <circle cx={width - MARGIN} cy={y(last)} r="4.5" />
  </svg>
</div>

<style>
  svg {
    display: block;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 12px;
    text-anchor: end;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.1;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  circle {
    fill: var(--accent);
  }
</style>
