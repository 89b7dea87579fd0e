<!-- @component A car's velocity and acceleration in physical units, at one second a round. -->
<script lang="ts">
  import { download } from "../../lib/device/download";
  import { formatNumber, language } from "../../lib/i18n";
  import Switch from "../../lib/ui/Switch.svelte";
  import { t } from "../locales";
  import { upright } from "../model/track";
  import type { RaceScene } from "../model/types";
  import { boxAround, length, minus, type Point, times } from "../model/vector";
  import { squares } from "../paper/strokes";
  import CarPicker from "./CarPicker.svelte";
  import { type Driver, driversOf, seatInFocus } from "./drivers";
  import SpeedChart from "./SpeedChart.svelte";
  import { showVectors } from "./settings";
  import VectorsDrawing from "./VectorsDrawing.svelte";
  import { spelled } from "./words";

  const { scene }: { scene: RaceScene } = $props();
  const KMH_PER_MS = 3.6;
  let picked = $state<number | null>(null);

  const { track, metres, neighbours } = $derived(scene.options);
  const drivers = $derived(driversOf(scene));
  const driver = $derived(drivers[picked ?? seatInFocus(scene)] as Driver);
  const rows = $derived(
    driver.trail.seconds.map(({ time, velocity, acceleration, incidents }) => ({
      second: time,
      v: times(upright(track, velocity), metres),
      a: times(upright(track, acceleration), metres),
      incident: incidents.map((type) => t(`effect.${type}`)).join(" · "),
    })),
  );
  const now = $derived(rows.at(-1) ?? { v: [0, 0] as Point, a: [0, 0] as Point, incident: "" });
  const after = $derived(times(now.v, 1 / metres));
  const before = $derived(minus(after, times(now.a, 1 / metres)));
  const box = $derived(boxAround([[0, 0], before, after], 1.2));
  const side = $derived(Math.max(...minus(box.max, box.min)));

  function save() {
    const header = [t("physics.time"), "vx (m/s)", "vy (m/s)", "ax (m/s^2)", "ay (m/s^2)", t("physics.incident")];
    const cells = [header, ...rows.map(({ second, v, a, incident }) => [second, ...v, ...a, incident])];
    // Excel splits at its language's separator, and reads UTF-8 only after a byte order mark.
    const lines = cells.map((line) => `${line.join(language.value === "de" ? ";" : ",")}\r\n`);
    download("racetrack.csv", new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  }
</script>

<CarPicker {drivers} bind:seat={() => driver.seat, (seat) => (picked = seat)} />
<div class="row nowrap" style:gap="12px">
  <svg
    class="squared-paper paper-frame"
    viewBox="{box.min[0]} {-box.max[1]} {box.max[0] - box.min[0]} {box.max[1] - box.min[1]}"
    role="img"
    aria-label={t("physics.diagram")}
  >
    <g transform="scale(1 -1)" style:--px="{side / 112}px">
      <path class="ruling" stroke-width={side / 112} d={squares(boxAround([box.min, box.max], side))} />
      <VectorsDrawing from={[0, 0]} {before} {after} flip={-1} />
    </g>
  </svg>
  <dl class="small figures">
    <dt class="velocity">{t("physics.velocity")}</dt>
    <dd>v = {spelled(now.v)} m/s</dd>
    <dd class="muted">{formatNumber(length(now.v), 1)} m/s · {formatNumber(length(now.v) * KMH_PER_MS)} km/h</dd>
    <dt class="danger">{t("physics.acceleration")}</dt>
    <dd>a = {spelled(now.a)} m/s²</dd>
    <dd class="muted">{formatNumber(length(now.a), 1)} m/s²</dd>
    {#if now.incident}
      <dd class="danger">{now.incident}</dd>
    {/if}
  </dl>
</div>
<p class="small muted">
  {t("physics.scale", { metres, most: formatNumber(metres * (neighbours === 8 ? Math.SQRT2 : 1), 1) })}
</p>
<Switch label={t("physics.arrows")} bind:checked={showVectors.value} />
<SpeedChart speeds={rows.filter(({ second }) => second).map(({ v }) => length(v))} ink={driver.ink} />
{#if rows.length}
  <table class="small figures">
    <caption class="visually-hidden">
      {t("physics.table")}
    </caption>
    <thead>
      <tr>
        <th scope="col">t in s</th>
        <th scope="col">v in m/s</th>
        <th scope="col">|v|</th>
        <th scope="col">a in m/s²</th>
        <th scope="col">|a|</th>
      </tr>
    </thead>
    <tbody>
      {#each rows.toReversed() as { second, v, a, incident } (second)}
        <tr>
          <th scope="row">
            {second}
            {#if incident}
              <span class="incident danger">{incident}</span>
            {/if}
          </th>
          <td>{spelled(v)}</td>
          <td>{formatNumber(length(v), 1)}</td>
          <td>{spelled(a)}</td>
          <td>{formatNumber(length(a), 1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <button type="button" class="button" onclick={save}>{t("physics.save")}</button>
{/if}

<style>
  svg {
    flex: none;
    width: 112px;
    height: 112px;
  }

  dt {
    font-weight: 600;
  }

  .velocity {
    color: var(--accent);
  }

  table {
    text-align: end;
  }

  th,
  td {
    padding: 3px 2px;
    border-bottom: 1px solid var(--line);
  }

  th {
    color: var(--muted);
    font-weight: 500;

    &:first-child {
      text-align: start;
    }
  }

  .incident {
    font-size: 0.75rem;
  }
</style>
