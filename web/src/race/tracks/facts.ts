import { t } from "../locales/pages";
import { isCircuit, isDrawn, paperOf, sizeOf } from "../model/track";
import type { Track } from "../model/types";

type Feature = "oil" | "gates" | "entrances";

/** A track's kind and size, and what is special on it. */
export function factsOf(track: Track, notable: readonly Feature[] = ["oil", "gates", "entrances"]): string {
  const kind = isCircuit(track) ? "circuit" : isDrawn(track) ? "open" : "cells";
  const features = notable.filter((key) => isDrawn(track) && track[key]?.length);
  const size = sizeOf(track).join("\u00a0×\u00a0");
  const { name } = paperOf(track);
  const paper = name === "square" ? [] : [t(`paper.${name}`)];
  return [t(`kind.${kind}`), ...paper, size, ...features.map((feature) => t(`feature.${feature}`))].join(" · ");
}
