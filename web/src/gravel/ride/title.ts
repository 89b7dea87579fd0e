import { t } from "../locales/entry";
import type { Head } from "../rules/types";

export function rideTitle({ settings, map }: { settings: { name: string }; map: Head["map"] }): string {
  if (settings.name) return settings.name;
  return map?.practice ? t("title.practice") : map ? t("title.on", { map: map.name }) : t("title.pocket");
}
