<!-- @component Everything that the group agrees on before a ride, beside the map. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { hasServer } from "../../lib/api/site.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { placeTitle, t } from "../locales";
  import { t as entry } from "../locales/entry";
  import MapScreen from "../map/MapScreen.svelte";
  import MapView from "../map/MapView.svelte";
  import { around, circle, dot, heatShapes, isWithin } from "../map/shapes";
  import type { MapSource } from "../map/source";
  import PlaceSearch from "../maps/PlaceSearch.svelte";
  import { type Bounds, MEETING_METRES, type Place, type Point, PRACTICE } from "../model/types";
  import Collapsible from "../ui/Collapsible.svelte";
  import Budget from "./Budget.svelte";
  import type { Draft } from "./draft.svelte";
  import Forecast from "./Forecast.svelte";
  import GroupForm from "./GroupForm.svelte";
  import { Meeting } from "./meeting.svelte";
  import RideForm from "./RideForm.svelte";
  import Starts from "./Starts.svelte";
  import TimeForm from "./TimeForm.svelte";
  import ZoneForm from "./ZoneForm.svelte";
  import { ZoneEditor } from "./zones.svelte";

  const NEARBY_METRES = 1300;

  const props: { names: string[]; draft: Draft; map: MapSource } = $props();
  const { names, draft, map: source } = untrack(() => props);
  const settings = draft.settings;
  const meeting = new Meeting(draft, source);
  const zones = new ZoneEditor(settings);
  if (!source.practice) draft.keepChecking(source);
  const plan = $derived(draft.plan);
  let heat = $state(false);
  let view = $state.raw<Bounds>(source.bounds);
  let focus = $state.raw<Point[]>(around(meeting.at, NEARBY_METRES));

  const heatMap = $derived(heat ? plan?.heat_map : null);
  const heated = $derived(heatMap ? heatShapes(heatMap) : []);
  const edge = $derived(plan?.warnings.includes("map-edge") ? plan.edge.points : []);
  const shapes = $derived([
    ...heated,
    circle("reach", meeting.at, MEETING_METRES),
    ...zones.shapes,
    ...edge.map((at) => dot("edge", at, "!")),
  ]);
  const pins = $derived(zones.active ? zones.pins(view) : meeting.pins);
  const modules = $derived([
    settings.ferries && t("module.ferries"),
    settings.rough && t("ways.rough.short"),
    !settings.paths && t("ways.no-paths"),
    settings.way_home !== "quiet" && t("ways.shortest"),
  ]);

  function jump(place: Place) {
    meeting.move(place.position, place.kind === "point" ? "" : placeTitle(place).slice(0, 100));
    focus = around(place.position, NEARBY_METRES);
  }

  function choose(name: string) {
    const ride = draft.model ? { ride: draft.model.id } : null;
    navigate(`/gravel/plan?${new URLSearchParams({ map: name, ...ride })}`, { replace: true });
  }

  $effect(() => {
    const starts = meeting.suggestions?.map((start) => start.position) ?? [];
    untrack(() => {
      if (!starts.every((start) => isWithin(view, start))) focus = [meeting.at, ...starts];
    });
  });

  $effect(() => {
    const spread = heatMap ? heatMap.cells.map(([lat, lon]): Point => [lat, lon]) : edge;
    if (spread.length) focus = [untrack(() => meeting.at), ...spread];
  });
</script>

{#snippet map()}
  <MapView
    tiles={source.tiles}
    practice={source.practice}
    elevation={source.elevation}
    {shapes}
    {pins}
    {focus}
    ontap={(at) => (zones.active ? zones.tap(at) : meeting.move(at))}
    onview={(bounds) => (view = bounds)}
  />
{/snippet}

<MapScreen title={entry("link.plan")} {map}>
  <RideForm {draft} map={source}>
    <section class="card stack">
      <div class="row">
        <h2 class="grow">{t("plan.where")}</h2>
        {#if names.length > 1}
          <select
            class="input"
            aria-label={t("map.title")}
            value={source.name}
            onchange={(event) => choose(event.currentTarget.value)}
          >
            {#each names as name (name)}
              <option value={name}>{name === PRACTICE ? t("map.practice") : name}</option>
            {/each}
          </select>
        {/if}
      </div>
      {#if source.practice}
        <p class="notice small">
          {t("map.practice.text")}
          {#if hasServer}
            <a href="#/gravel/maps">{t("maps.add")}</a>
          {/if}
        </p>
      {/if}
      <PlaceSearch
        label={t("plan.search")}
        search={(text) => meeting.search(text)}
        locatable={!source.practice}
        onpick={jump}
      />
      <Starts {meeting} />
    </section>

    <Budget {draft} hasHeights={Boolean(source.elevation)}>
      <Forecast {draft} map={source} bind:heat />
    </Budget>

    <GroupForm {draft} />

    <Collapsible
      title={t("zones.title")}
      summary={settings.zones.map((zone) => zone.name)}
      onclose={() => zones.stop()}
    >
      <ZoneForm editor={zones} map={source} {view} onshow={(points) => (focus = points)} />
    </Collapsible>

    <Collapsible title={t("ways.title")} summary={modules}>
      <Switch label={t("module.ferries")} hint={t("ways.ferries")} bind:checked={settings.ferries} />
      <Switch label={t("ways.rough.short")} hint={t("ways.rough")} bind:checked={settings.rough} />
      <Switch label={t("ways.paths.short")} hint={t("ways.paths")} bind:checked={settings.paths} />
      <Switch
        label={t("ways.quiet")}
        hint={t("ways.quiet.hint")}
        bind:checked={
          () => settings.way_home === "quiet",
          (quiet) => (settings.way_home = quiet ? "quiet" : "shortest")
        }
      />
    </Collapsible>

    <TimeForm {draft} />
  </RideForm>
</MapScreen>

<style>
  select {
    max-width: 56%;
    text-overflow: ellipsis;
  }
</style>
