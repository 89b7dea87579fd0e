<!-- @component The map, with a page's shapes and pins on it. It fills its box. -->
<script lang="ts">
  import IconButton from "../../lib/ui/IconButton.svelte";
  import "maplibre-gl/dist/maplibre-gl.css";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Scan from "@lucide/svelte/icons/scan";
  import type { FeatureCollection } from "geojson";
  import { type GeoJSONSource, LngLatBounds, MapLibreMap, setWorkerUrl } from "maplibre-gl";
  import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
  import { untrack } from "svelte";
  import { isDark } from "../../lib/ui/theme.svelte";
  import { t } from "../locales";
  import type { Bounds, Elevation, Point } from "../model/types";
  import { provideBadges } from "./amenities";
  import MapPin from "./MapPin.svelte";
  import { lonLat, type Pin, type Shape } from "./shapes";
  import { mapStyle } from "./style";

  /** The buttons' distance from the edge, and half a pin. */
  const TOOLS_CLEARANCE = 32;

  const TERRAIN_TILES_TERMS = "https://github.com/tilezen/joerd/blob/master/docs/attribution.md";

  interface Props {
    /** The address of the tiles, or null for a blank map. */
    tiles: string | null;
    practice?: boolean;
    /** Where the map's heights came from, if it has any. */
    elevation?: Elevation | null;
    /** Whether OpenStreetMap is to be named although there are no tiles. */
    credited?: boolean;
    shapes?: Shape[];
    pins?: Pin[];
    /** The map moves to show these points whenever it is given others. */
    focus: Point[];
    closest?: number;
    ontap?(at: Point): unknown;
    onview?(bounds: Bounds): void;
  }

  const {
    tiles,
    practice = false,
    elevation = null,
    credited = false,
    shapes = [],
    pins = [],
    focus,
    closest = 15.5,
    ontap,
    onview,
  }: Props = $props();
  let map = $state.raw<MapLibreMap>();
  let tools = $state<HTMLElement>();
  let unsupported = $state(false);
  let styles = $state(0);
  let drawn = $state(false);
  let movedByHand = false;
  const overlay = $derived<FeatureCollection>({ type: "FeatureCollection", features: shapes });
  const ground = $derived(tiles);
  const hasRelief = $derived(Boolean(elevation));
  const wanted = $derived(focus);

  function create(container: HTMLElement) {
    setWorkerUrl(workerUrl);
    try {
      const locale = { "Map.Title": untrack(() => t("map.title")) };
      const upright = { dragRotate: false, touchPitch: false, pitchWithRotate: false };
      const created = new MapLibreMap({
        container,
        locale,
        attributionControl: false,
        maxZoom: 18,
        fadeDuration: 0,
        ...upright,
      });
      created.touchZoomRotate.disableRotation();
      provideBadges(created);
      created.keyboard.disableRotation();
      created.on("style.load", () => styles++);
      created.on("click", ({ lngLat }) => ontap?.([lngLat.lat, lngLat.wrap().lng]));
      created.on("movestart", (event) => (movedByHand ||= Boolean(event.originalEvent)));
      created.on("moveend", () => {
        const seen = created.getBounds();
        onview?.([seen.getSouth(), seen.getWest(), seen.getNorth(), seen.getEast()]);
      });
      created.on("resize", () => movedByHand || show());
      created.on("dataloading", () => (drawn = false));
      created.on("idle", () => (drawn = true));
      // Without a signal a follower's tiles fail, and the route is drawn on a blank map.
      created.on("error", ({ error }) => console.warn(error.message));
      map = created;
      return () => created.remove();
    } catch {
      unsupported = true;
    }
  }

  function show() {
    if (!map || !wanted.length) return;
    movedByHand = false;
    const bounds = wanted.reduce((all, point) => all.extend(lonLat(point)), new LngLatBounds());
    const { clientWidth, clientHeight } = map.getContainer();
    const margin = Math.min(56, clientWidth / 6, clientHeight / 6);
    // No pin may end up under the buttons.
    const beside = tools?.offsetWidth ? tools.offsetWidth + TOOLS_CLEARANCE : 0;
    const padding = { top: margin, bottom: margin, left: margin, right: Math.max(margin, beside) };
    map.fitBounds(bounds, { padding, maxZoom: closest, animate: false });
  }

  function zoom(levels: number) {
    movedByHand = true;
    map?.zoomTo(map.getZoom() + levels);
  }

  $effect(() => {
    if (map && wanted) untrack(show);
  });

  $effect(() => {
    const data = untrack(() => overlay);
    map?.setStyle(mapStyle(ground, isDark(), data, hasRelief), { diff: false });
  });

  $effect(() => {
    if (styles) void map?.getSource<GeoJSONSource>("overlay")?.setData(overlay);
  });
</script>

<div class="map" aria-busy={!drawn && !unsupported}>
  <div class="canvas" {@attach create}></div>
  {#if map}
    {#each pins as pin, index (`${pin.kind} ${index}`)}
      <MapPin {map} {pin} />
    {/each}
    <div class="tools" bind:this={tools}>
      <IconButton icon={Scan} label={t("map.show")} onclick={show} />
      <IconButton icon={Plus} data-repeats label={t("map.in")} onclick={() => zoom(1)} />
      <IconButton icon={Minus} data-repeats label={t("map.out")} onclick={() => zoom(-1)} />
    </div>
  {:else if unsupported}
    <p class="muted">{t("map.unsupported")}</p>
  {/if}
  {#if practice}
    <span class="credit practice">{t("map.practice.label")}</span>
  {:else if tiles || credited}
    <span class="credit">
      <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">{t("map.credit")}</a>
      {#if elevation === "terrain-tiles"}
        <a href={TERRAIN_TILES_TERMS} target="_blank" rel="noreferrer">{t("map.credit.heights")}</a>
      {/if}
    </span>
  {/if}
</div>

<style>
  .map {
    position: relative;
    isolation: isolate;
    min-height: 0;
    overflow: hidden;
    background: var(--sunken);
    container-type: size;
  }

  .map .canvas {
    position: absolute;
    inset: 0;
  }

  p {
    position: absolute;
    padding: 24px;
  }

  .tools {
    position: absolute;
    top: 8px;
    right: 8px;
    z-index: 5;
    display: grid;
    gap: 6px;
  }

  @container (height < 260px) {
    .tools > :global(:not(:first-child)) {
      display: none;
    }
  }

  .credit {
    position: absolute;
    right: 0;
    bottom: 0;
    z-index: 5;
    padding: 2px 8px;
    border-top-left-radius: 8px;
    background: var(--surface);
    color: var(--muted);
    font-size: 0.72rem;

    & a {
      color: inherit;
    }
  }

  @container (width < 220px) {
    .tools {
      display: none;
    }

    .credit {
      padding: 0 4px;
      font-size: 0.6rem;
    }
  }

  .practice {
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
</style>
