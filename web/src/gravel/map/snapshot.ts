import { LngLatBounds, MapLibreMap } from "maplibre-gl";
import type { Point } from "../model/types";
import { provideBadges } from "./amenities";
import { lonLat, type Shape } from "./shapes";
import { mapStyle } from "./style";

interface Scene {
  tiles: string | null;
  hasRelief: boolean;
  shapes: Shape[];
  focus: Point[];
}

/** Draw a map off the screen, in the light colours, onto the top of a canvas. It is as wide, at twice a page's scale. */
export async function drawMap(context: CanvasRenderingContext2D, height: number, scene: Scene): Promise<void> {
  const { width } = context.canvas;
  const container = document.body.appendChild(document.createElement("div"));
  Object.assign(container.style, {
    position: "fixed",
    top: "100%",
    width: `${width / 2}px`,
    height: `${height / 2}px`,
  });
  let map: MapLibreMap | undefined;
  try {
    map = new MapLibreMap({
      container,
      style: mapStyle(scene.tiles, false, { type: "FeatureCollection", features: scene.shapes }, scene.hasRelief),
      bounds: scene.focus.reduce((all, point) => all.extend(lonLat(point)), new LngLatBounds()),
      fitBoundsOptions: { padding: 36, maxZoom: 15 },
      canvasContextAttributes: { preserveDrawingBuffer: true },
      pixelRatio: 2,
      fadeDuration: 0,
      interactive: false,
      attributionControl: false,
    });
    provideBadges(map);
    // Without a signal a follower's tiles fail, and the route is drawn on a blank map.
    map.on("error", ({ error }) => console.warn(error.message));
    await map.once("idle");
    context.drawImage(map.getCanvas(), 0, 0, width, height);
  } finally {
    map?.remove();
    container.remove();
  }
}
