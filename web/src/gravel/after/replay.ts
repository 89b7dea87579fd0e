import type { Point, Story } from "../model/types";

/** The route up to `metres`: the dice leg, the way home, and where the group was. */
export function routeUntil(
  track: Story["track"],
  metres: number,
): { dice: Point[]; home: Point[]; here: Point | null } {
  const next = track.findIndex(([, , , along]) => along > metres);
  const passed = next < 0 ? [...track] : track.slice(0, next);
  const [from, to] = [passed.at(-1), track[next]];
  if (from && to) {
    const share = (metres - from[3]) / (to[3] - from[3]);
    passed.push([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share, null, metres, to[4]]);
  }
  const points = passed.map(([lat, lon]): Point => [lat, lon]);
  const cutoff = passed.findLastIndex((point) => point[4] === "dice") + 1;
  return { dice: points.slice(0, cutoff), home: points.slice(Math.max(0, cutoff - 1)), here: points.at(-1) ?? null };
}
