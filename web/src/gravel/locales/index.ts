import { lookUp, translator } from "../../lib/i18n";
import { errors as errorsDe } from "./de/errors";
import { planning as planningDe } from "./de/planning";
import { riding as ridingDe } from "./de/riding";
import { errors } from "./en/errors";
import { planning } from "./en/planning";
import { riding } from "./en/riding";

export const t = translator({ ...riding, ...planning, ...errors }, { ...ridingDe, ...planningDe, ...errorsDe });

/** OpenStreetMap's kind of place in a word, if we have one. */
export function placeKind(kind: string): string {
  return lookUp(`place.${kind}`, {}) ?? "";
}

/** A place as one would tell it to a friend. A station is named after its town, and a well not at all. */
export function placeTitle({ name, kind }: { name: string; kind: string }): string {
  if (kind === "station" && name && !/bahnhof|station|\bh?bf\b/i.test(name)) return t("place.station.named", { name });
  return name || placeKind(kind) || t("place.point");
}
