<!-- @component All rides of this device on one map, and how much of each was new. -->
<script lang="ts">
  import type { PageProps } from "../../lib/router.svelte";
  import ErrorPage from "../../lib/ui/ErrorPage.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { t } from "../locales";
  import MapScreen from "../map/MapScreen.svelte";
  import MapView from "../map/MapView.svelte";
  import { packTiles } from "../map/pack-tiles";
  import { line } from "../map/shapes";
  import { Python } from "../rules/python";
  import { readKit } from "../storage/database";
  import Figures from "../ui/Figures.svelte";
  import { date, kilometres, percent } from "../ui/format";
  import { rideTitle } from "../ui/title";
  import { type Explored, exploredRides } from "./explored";

  const { query }: PageProps = $props();
  const practice = $derived(query.has("practice"));
  let rides = $state.raw<Explored[]>([]);
  let picked = $state.raw<Explored>();
  let tiles = $state<string | null>(null);

  const chosen = $derived(picked ?? rides.at(-1));
  const shapes = $derived(rides.map((each) => line(each === chosen ? "ridden" : "earlier", each.track)));
  const focus = $derived(picked?.track ?? rides.flatMap((each) => each.track));
  const total = (key: "metres" | "fresh") => `${kilometres(rides.reduce((sum, each) => sum + each[key], 0))} km`;

  async function load() {
    rides = await exploredRides(practice);
  }

  // The ground is drawn from the chosen ride's pack, so it needs no signal.
  $effect(() => {
    if (!chosen?.ride.map) return;
    const drawing = readKit(chosen.ride.id).then((kit) => kit && new Python(kit.rules, kit.pack));
    void drawing.then((python) => (tiles = python ? packTiles(python) : null));
    return () => {
      tiles = null;
      void drawing.then((python) => python?.close());
    };
  });
</script>

{#snippet map()}
  <MapView {tiles} {practice} elevation={chosen?.ride.head.map?.elevation} credited {shapes} {focus} />
{/snippet}

{#await load()}
  <Spinner />
{:then}
  <MapScreen title={t("explored.title")} back="/gravel/rides" map={rides.length ? map : undefined}>
    <section class="card stack">
      <Figures
        figures={[
          [t("explored.rides"), rides.length],
          [t("gauge.ridden"), total("metres")],
          [t("explored.ways"), total("fresh")],
        ]}
      />
      <p class="muted small">{t(rides.length ? "explored.text" : "explored.none")}</p>
    </section>
    {#each rides.toReversed() as each (each.ride.id)}
      <button
        type="button"
        class="button"
        aria-pressed={each === chosen}
        onclick={() => (picked = each === picked ? undefined : each)}
      >
        <strong>{rideTitle(each.ride.head)}</strong>
        <span class="small">
          {date(each.ride.updated)} · {kilometres(each.metres)} km ·
          {t("explored.share", { share: percent(each.fresh / (each.metres || 1)) })}
        </span>
      </button>
    {/each}
  </MapScreen>
{:catch error}
  <ErrorPage {error} />
{/await}

<style>
  .button {
    display: grid;
    justify-content: stretch;
    gap: 0;
    padding-block: 8px;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .small {
    font-weight: 400;
  }
</style>
