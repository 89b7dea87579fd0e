import { lookUp } from "../../lib/i18n";
import { t } from "../locales";
import type { CellMap, DrawnTrack, Track } from "./types";
import { type Box, boxAround, minus, type Point, rounded } from "./vector";

export function isDrawn(track: Track): track is DrawnTrack {
  return track.format === "zugwerk-track/1";
}

export function isCircuit(track: Track): boolean {
  return isDrawn(track) && !track.finish;
}

export function boxOf(track: Track, margin = 0): Box {
  return isDrawn(track) ? boxAround(track.outline, margin) : boxAround([[0, 0], lastCell(track)], margin + 0.5);
}

function lastCell({ rows }: CellMap): Point {
  return [(rows[0]?.length ?? 0) - 1, rows.length - 1];
}

/** Width and height, in whole squares. */
export function sizeOf(track: Track): Point {
  const { min, max } = boxOf(track);
  return rounded(minus(max, min));
}

/** A vector as a pupil reads it off the paper, with y up. It is its own inverse. */
export function upright(track: Track, [x, y]: Point): Point {
  return [x, isDrawn(track) ? y : 0 - y];
}

/** The tracks that come with the game have a name in each language. */
export function nameOf(track: Track): string {
  return lookUp(`race.track.${track.name}`, {}) ?? (track.name || t("track"));
}
