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
