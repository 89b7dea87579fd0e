import { t } from "../locales";
import { isCircuit, isDrawn, sizeOf } from "../track";
import type { Track } from "../types";

/** A track's kind and size, and what is special on it. */
export function factsOf(track: Track): string {
  const kind = isCircuit(track) ? "circuit" : isDrawn(track) ? "open" : "cells";
  const features = (["oil", "gates", "entrances"] as const).filter((key) => isDrawn(track) && track[key]?.length);
  const size = sizeOf(track).join("\u00a0×\u00a0");
  return [t(`kind.${kind}`), size, ...features.map((feature) => t(`feature.${feature}`))].join(" · ");
}
