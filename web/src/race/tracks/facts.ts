import { t } from "../locales";
import { isCircuit, isDrawn, sizeOf } from "../model/track";
import type { Track } from "../model/types";

type Feature = "oil" | "gates" | "entrances";

/** A track's kind and size, and what is special on it. */
export function factsOf(track: Track, notable: readonly Feature[] = ["oil", "gates", "entrances"]): string {
  const kind = isCircuit(track) ? "circuit" : isDrawn(track) ? "open" : "cells";
  const features = notable.filter((key) => isDrawn(track) && track[key]?.length);
  const size = sizeOf(track).join("\u00a0×\u00a0");
  return [t(`kind.${kind}`), size, ...features.map((feature) => t(`feature.${feature}`))].join(" · ");
}
