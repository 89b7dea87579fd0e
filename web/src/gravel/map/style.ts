/** How the tiles of `games/gravel/output/tiles.py` are drawn. Surfaces differ by pattern as well as by colour. */
import type { FeatureCollection } from "geojson";
import type {
  ExpressionSpecification,
  FillLayerSpecification,
  LayerSpecification as Layer,
  StyleSpecification,
} from "maplibre-gl";
import { RELIEF_ZOOM } from "../model/types";

const LIGHT = {
  beyond: "#dedcd5",
  land: "#f5f1e4",
  forest: "#cbe1b7",
  town: "#e6dcd5",
  water: "#a3cdeb",
  major: "#dfb0a8",
  rail: "#a5a5a5",
  closed: "#cfcabd",
  casing: "#77746c",
  paved: "#ffffff",
  road: "#ffeaa6",
  gravel: "#87591a",
  trail: "#4c6a35",
  ferry: "#2565a5",
  text: "#22242a",
  halo: "#ffffff",
  ridden: "#e8490f",
  earlier: "#8d4bb8",
  ahead: "#1546e0",
  home: "#0b7d42",
  zone: "#c21f1f",
};

const DARK: Palette = {
  beyond: "#121418",
  land: "#22252a",
  forest: "#1f3628",
  town: "#35333a",
  water: "#22425f",
  major: "#6a4644",
  rail: "#55585f",
  closed: "#3c3f46",
  casing: "#14161a",
  paved: "#8d929c",
  road: "#b5a672",
  gravel: "#cfa35e",
  trail: "#8fb672",
  ferry: "#78b1ea",
  text: "#eceef4",
  halo: "#14161a",
  ridden: "#ff7a45",
  earlier: "#b98ade",
  ahead: "#7ea2ff",
  home: "#4fd58e",
  zone: "#ff7b72",
};

type Palette = typeof LIGHT;

const is = (...kinds: string[]): ExpressionSpecification => ["in", ["get", "kind"], ["literal", kinds]];

/** A width of `pixels` at zoom 14, which grows and shrinks with the map, though more slowly. */
function width(pixels: number): ExpressionSpecification {
  return ["interpolate", ["exponential", 1.4], ["zoom"], 9, pixels * 0.3, 14, pixels, 18, pixels * 3];
}

/** Up close its pixels would be blots, so it fades. */
const reliefLayer = (dark: boolean): Layer => ({
  id: "relief",
  type: "raster",
  source: "relief",
  paint: { "raster-opacity": ["interpolate", ["linear"], ["zoom"], 12, dark ? 0.6 : 1, 16, dark ? 0.3 : 0.5] },
});

function baseLayers(colours: Palette, relief: Layer[]): Layer[] {
  const area = (kind: string, colour: string): Layer => ({
    id: kind,
    type: "fill",
    source: "tiles",
    "source-layer": "scenery",
    filter: is(kind),
    paint: { "fill-color": colour },
  });
  const line = (layer: string, kinds: string[], colour: string, pixels: number, dashes?: number[]): Layer => ({
    id: `${kinds.join("-")}-${pixels}`,
    type: "line",
    source: "tiles",
    "source-layer": layer,
    filter: is(...kinds),
    layout: { "line-cap": dashes ? "butt" : "round", "line-join": "round" },
    paint: { "line-color": colour, "line-width": width(pixels), ...(dashes && { "line-dasharray": dashes }) },
  });
  return [
    { id: "beyond", type: "background", paint: { "background-color": colours.beyond } },
    area("outline", colours.land),
    area("forest", colours.forest),
    area("town", colours.town),
    ...relief,
    area("water", colours.water),
    line("scenery", ["stream"], colours.water, 1.3),
    line("scenery", ["river"], colours.water, 4),
    line("scenery", ["closed"], colours.closed, 1),
    line("scenery", ["rail"], colours.rail, 1.5, [6, 2]),
    line("scenery", ["major"], colours.major, 5),
    line("ways", ["ferry"], colours.ferry, 2, [2, 2]),
    line("ways", ["trail"], colours.trail, 1.5, [1.2, 1.4]),
    line("ways", ["gravel"], colours.gravel, 2, [3.5, 1.4]),
    line("ways", ["paved"], colours.casing, 3.6),
    line("ways", ["road"], colours.casing, 5.4),
    line("ways", ["paved"], colours.paved, 2.2),
    line("ways", ["road"], colours.road, 3.8),
  ];
}

/** What a page lays over the map: the features of the source `overlay`, told apart by their `kind`. */
function overlayLayers(colours: Palette): Layer[] {
  const round = { "line-cap": "round", "line-join": "round" } as const;
  const fill = (kind: string, paint: FillLayerSpecification["paint"]): Layer => ({
    id: kind,
    type: "fill",
    source: "overlay",
    filter: is(kind),
    paint,
  });
  const line = (id: string, kinds: string[], colour: string, pixels: number, dashes?: number[]): Layer => ({
    id,
    type: "line",
    source: "overlay",
    filter: is(...kinds),
    layout: round,
    paint: { "line-color": colour, "line-width": pixels, ...(dashes && { "line-dasharray": dashes }) },
  });
  const ring = (kind: string, colour: string, radius: number): Layer => ({
    id: `${kind}-ring`,
    type: "circle",
    source: "overlay",
    filter: is(kind),
    paint: {
      "circle-radius": radius,
      "circle-color": "#fff",
      "circle-stroke-width": 2.5,
      "circle-stroke-color": colour,
    },
  });
  const label = (kind: string, colour: string, size: number): Layer => ({
    id: `${kind}-label`,
    type: "symbol",
    source: "overlay",
    filter: is(kind),
    layout: { "text-field": ["get", "label"], "text-font": ["Inter"], "text-size": size, "text-padding": 0 },
    paint: { "text-color": colour },
  });
  return [
    fill("region", { "fill-color": colours.forest }),
    line("region-border", ["region"], colours.trail, 1),
    label("region-name", colours.text, 12),
    fill("heat", {
      "fill-color": ["interpolate", ["linear"], ["get", "share"], 0, "#ffc21a", 0.2, "#f0590f", 0.7, "#9c0b4a"],
      "fill-opacity": ["interpolate", ["linear"], ["get", "share"], 0, 0.3, 0.2, 0.75],
      "fill-antialias": false,
    }),
    fill("zone", { "fill-color": colours.zone, "fill-opacity": 0.22 }),
    fill("reach", { "fill-color": colours.ahead, "fill-opacity": 0.03 }),
    line("reach-border", ["reach"], colours.ahead, 1),
    line("zone-border", ["zone", "sketch"], colours.zone, 2),
    line("approach", ["approach"], colours.home, 5, [0.1, 1.6]),
    line("earlier", ["earlier"], colours.earlier, 3.5),
    line("route-halo", ["ridden", "home", "ahead"], colours.halo, 9),
    line("ridden", ["ridden"], colours.ridden, 5),
    line("home", ["home"], colours.home, 5),
    line("ahead", ["ahead"], colours.ahead, 6),
    ring("sketch", colours.zone, 4),
    ring("junction", colours.ahead, 5),
    ring("throw", colours.ridden, 9),
    label("throw", "#16181d", 11),
    ring("start", colours.home, 6),
    ring("edge", colours.zone, 9),
    label("edge", "#16181d", 13),
  ];
}

function labelLayers(colours: Palette): Layer[] {
  const paint = { "text-color": colours.text, "text-halo-color": colours.halo, "text-halo-width": 1.5 };
  return [
    {
      id: "way-names",
      type: "symbol",
      source: "tiles",
      "source-layer": "ways",
      minzoom: 14.5,
      layout: { "symbol-placement": "line", "text-field": ["get", "name"], "text-font": ["Inter"], "text-size": 12 },
      paint,
    },
    {
      id: "amenities",
      type: "symbol",
      source: "tiles",
      "source-layer": "amenities",
      layout: {
        "icon-image": ["get", "kind"],
        "icon-allow-overlap": ["step", ["zoom"], false, 14.5, true],
        "symbol-sort-key": ["match", ["get", "kind"], "station", 0, "bike", 1, "parking", 3, 2],
        "text-field": ["step", ["zoom"], "", 14.5, ["get", "name"]],
        "text-font": ["Inter"],
        "text-size": 11,
        "text-anchor": "top",
        "text-offset": [0, 1.2],
        "text-optional": true,
      },
      paint,
    },
    {
      id: "place-names",
      type: "symbol",
      source: "tiles",
      "source-layer": "places",
      layout: {
        "text-field": ["get", "name"],
        "text-font": ["Inter"],
        "text-size": ["match", ["get", "kind"], "city", 18, "town", 16, "village", 14, 12],
        "symbol-sort-key": ["match", ["get", "kind"], "city", 0, "town", 1, "village", 2, 3],
      },
      paint,
    },
  ];
}

/** `tiles` is the address of the tiles, or null for a blank map. With no `glyphs`, MapLibre uses the page's fonts. */
export function mapStyle(
  tiles: string | null,
  dark: boolean,
  overlay: FeatureCollection,
  hasRelief: boolean,
): StyleSpecification {
  const colours = dark ? DARK : LIGHT;
  const sources: StyleSpecification["sources"] = { overlay: { type: "geojson", data: overlay } };
  if (!tiles) {
    const ground: Layer = { id: "land", type: "background", paint: { "background-color": colours.land } };
    return { version: 8, sources, layers: [ground, ...overlayLayers(colours)] };
  }
  if (hasRelief) {
    const address = tiles.replace("/tiles/{z}", "/relief/{z}");
    sources.relief = { type: "raster", tiles: [address], tileSize: 256, maxzoom: RELIEF_ZOOM };
  }
  return {
    version: 8,
    sources: { ...sources, tiles: { type: "vector", tiles: [tiles], maxzoom: 14 } },
    layers: [
      ...baseLayers(colours, hasRelief ? [reliefLayer(dark)] : []),
      ...labelLayers(colours),
      ...overlayLayers(colours),
    ],
  };
}
