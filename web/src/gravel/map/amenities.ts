/** Stations, inns and their like: how they look, and what they are called. */
import Bike from "@lucide/svelte/icons/bike";
import Croissant from "@lucide/svelte/icons/croissant";
import Droplet from "@lucide/svelte/icons/droplet";
import SquareParking from "@lucide/svelte/icons/square-parking";
import TrainFront from "@lucide/svelte/icons/train-front";
import Umbrella from "@lucide/svelte/icons/umbrella";
import Utensils from "@lucide/svelte/icons/utensils";
import type { MapLibreMap } from "maplibre-gl";
import { mount, tick, unmount } from "svelte";
import type { Amenity, Place } from "../model/types";

const PIXELS = 48;

export const ICONS: Record<Amenity, typeof Bike> = {
  station: TrainFront,
  parking: SquareParking,
  water: Droplet,
  inn: Utensils,
  bakery: Croissant,
  shelter: Umbrella,
  bike: Bike,
};

export const isAmenity = ({ kind }: Place): boolean => kind in ICONS;

const COLOURS: Record<Amenity, string> = {
  station: "#a3261f",
  parking: "#4a5f82",
  water: "#14709e",
  inn: "#8a4d0f",
  bakery: "#8a4d0f",
  shelter: "#42622b",
  bike: "#5b3a9e",
};

async function drawBadge(kind: Amenity): Promise<ImageData> {
  const target = document.createElement("div");
  const icon = mount(ICONS[kind], { target, props: { color: "#fff", size: 28, strokeWidth: 2.4 } });
  await tick();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(target.firstElementChild as Element))}`;
  void unmount(icon);
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: COLOURS[kind], strokeStyle: "#fff", lineWidth: 3 });
  context.arc(PIXELS / 2, PIXELS / 2, PIXELS / 2 - 2, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  context.drawImage(image, 10, 10);
  return context.getImageData(0, 0, PIXELS, PIXELS);
}

/** Let `map` draw each kind's badge when it first needs it. */
export function provideBadges(map: MapLibreMap): void {
  map.setMissingStyleImageResolver(async (kind) => {
    const badge = await drawBadge(kind as Amenity);
    if (!map.hasImage(kind)) map.addImage(kind, badge, { pixelRatio: 2 });
  });
}
