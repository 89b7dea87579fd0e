import { t } from "../locales";
import type { Head } from "../model/types";
import type { Pin } from "./shapes";

/** A ride's start and meeting point, where it has them. */
export function landmarks({ beginning, settings }: Head): Pin[] {
  return [
    ...(settings.meeting ? [{ kind: "meeting" as const, at: settings.meeting, label: t("pin.meeting") }] : []),
    ...(beginning.position ? [{ kind: "start" as const, at: beginning.position, label: t("pin.start") }] : []),
  ];
}
