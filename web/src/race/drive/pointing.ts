import type { Paper } from "../model/paper";
import { type Box, contains, type Point } from "../model/vector";

/** The grid point that somebody's `place` names, if it names one near the track. */
export function pointOf(paper: Paper, place: string | undefined, near: Box): Point | null {
  if (!place || !/^-?\d{1,6},-?\d{1,6}$/.test(place)) return null;
  const point = place.split(",").map(Number) as Point;
  return contains(near, paper.place(point)) ? point : null;
}
