<!-- @component A car's velocity and acceleration in physical units, at one second a round. -->
<script lang="ts">
  import { download } from "../../lib/device/download";
  import { formatNumber, language } from "../../lib/i18n";
  import Switch from "../../lib/ui/Switch.svelte";
  import { t, tOn } from "../locales";
  import { paperOf } from "../model/track";
  import type { RaceScene } from "../model/types";
  import { boxAround, length, minus, type Point, times } from "../model/vector";
  import Ruled from "../paper/Ruled.svelte";
  import CarPicker from "./CarPicker.svelte";
  import { type Driver, driversOf, seatInFocus } from "./drivers";
  import SpeedChart from "./SpeedChart.svelte";
  import { showVectors } from "./settings";
  import VectorsDrawing from "./VectorsDrawing.svelte";

  const { scene }: { scene: RaceScene } = $props();
  const KMH_PER_MS = 3.6;
  let picked = $state<number | null>(null);

  const { track, metres, neighbours } = $derived(scene.options);
  const paper = $derived(paperOf(track));
  const drivers = $derived(driversOf(scene));
  const driver = $derived(drivers[picked ?? seatInFocus(scene)] as Driver);
  const rows = $derived(
    driver.trail.seconds.map(({ time, velocity, acceleration, incidents }) => ({
      second: time,
      v: times(paper.place(velocity), metres),
      a: times(paper.place(acceleration), metres),
      incident: incidents.map((type) => t(`effect.${type}`)).join(" · "),
    })),
  );
  const now = $derived(rows.at(-1) ?? { v: [0, 0] as Point, a: [0, 0] as Point, incident: "" });
  const latest = $derived(driver.trail.seconds.at(-1));
  const after = $derived<Point>(latest?.velocity ?? [0, 0]);
  const before = $derived(minus(after, latest?.acceleration ?? [0, 0]));
  const box = $derived(boxAround([[0, 0], paper.place(before), paper.place(after)], 1.2));
  const most = $derived(
    metres * Math.max(...paper.steps.slice(0, neighbours).map((step) => length(paper.place(step)))),
  );
  const side = $derived(Math.max(...minus(box.max, box.min)));

  /** The parts of a vector are whole only on squares. */
  const written = (part: number, digits: number) =>
    part.toLocaleString(language.value, { maximumFractionDigits: digits, useGrouping: false });

  function spelled(vector: Point): string {
    const parts = vector.map((part) => written(part, 1).replace("-", "−"));
    return `(${parts.join(paper.rise[0] && language.value === "de" ? ";\u00a0" : ",\u00a0")})`;
  }

  function save() {
    const header = [t("physics.time"), "vx (m/s)", "vy (m/s)", "ax (m/s^2)", "ay (m/s^2)", t("physics.incident")];
    const figures = (...vectors: Point[]) => vectors.flat().map((part) => written(part, 3));
    const cells = [header, ...rows.map(({ second, v, a, incident }) => [second, ...figures(v, a), incident])];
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
      <Ruled {paper} box={boxAround([box.min, box.max], side)} width={side / 112}>
        <VectorsDrawing from={[0, 0]} {before} {after} />
      </Ruled>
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
  {tOn(paper, "physics.scale", { metres, most: formatNumber(most, 1) })}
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
