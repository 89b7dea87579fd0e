<!-- @component Speed over time. -->
<script lang="ts">
  import { ticks } from "../../lib/plot";
  import { t } from "../locales";
  import type { Point } from "../model/vector";
  import { dots, polyline } from "../paper/strokes";

  /** `speeds` are in metres a second, one for each second from the first. */
  const { speeds, ink }: { speeds: number[]; ink: string } = $props();
  const [LEFT, RIGHT, TOP, BOTTOM] = [30, 290, 22, 116];

  const times = $derived(ticks(0, Math.max(speeds.length, 5), 5));
  const levels = $derived(ticks(0, Math.max(...speeds, 3), 5));
  const x = (second: number) => LEFT + ((RIGHT - LEFT) * second) / (times.at(-1) as number);
  const y = (speed: number) => BOTTOM - ((BOTTOM - TOP) * speed) / (levels.at(-1) as number);
  const points = $derived([0, ...speeds].map((speed, second): Point => [x(second), y(speed)]));
</script>

<svg viewBox="0 0 300 146" role="img" aria-label={t("physics.chart")}>
  {#each levels as level (level)}
    <path class="level" d="M{LEFT} {y(level)}H{RIGHT}" />
    <text x={LEFT - 6} y={y(level) + 3.5} text-anchor="end">{level}</text>
  {/each}
  {#each times as second (second)}
    <text x={x(second)} y={BOTTOM + 14} text-anchor="middle">{second}</text>
  {/each}
  <text x="4" y="10">|v| in m/s</text>
  <text x={RIGHT + 4} y="144" text-anchor="end">t in s</text>
  <path d={polyline(points)} stroke-width="2" style:stroke={ink} />
  <path d={dots(points)} stroke-width={points.length > 60 ? 0 : 5} style:stroke={ink} />
</svg>

<style>
  svg {
    flex: none;
    max-width: 420px;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .level {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 10.5px;
  }
</style>
