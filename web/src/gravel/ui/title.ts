import { t } from "../locales/entry";
import type { Head } from "../model/types";
import type { StoredRide } from "../storage/database";

export function rideTitle({ settings, map }: { settings: { name: string }; map: Head["map"] }): string {
  if (settings.name) return settings.name;
  return map?.practice ? t("title.practice") : map ? t("title.on", { map: map.name }) : t("title.pocket");
}

/** The page that plans `ride` anew, or another like it once it has begun. */
export function planningPath({ id, map }: StoredRide): string {
  return `/gravel/${map ? "plan" : "pocket"}?ride=${id}`;
}
