import { trailOf } from "../drive/trail";
import type { DrawnTrack, RaceScene } from "../model/types";

export const STEPS = ["start", "first", "main", "faster", "braking", "bend", "finish", "done"] as const;

// biome-ignore format: one border a line
export const TRACK: DrawnTrack = {
  format: "zugwerk-track/1",
  name: "",
  outline: [
    [-1.6, -0.5], [12, -0.6], [14.3, -0.2], [16.2, 0.8], [17.7, 2.5], [18.4, 4.6], [18.6, 7], [18.5, 17.5],
    [12.5, 17.5], [12.4, 7.2], [12.1, 5.8], [11.2, 4.9], [9.8, 4.5], [-1.6, 4.5],
  ],
  start: [[0, 5], [0, -1]],
  finish: [[12, 12], [19, 12]],
  grid: [[0, 1], [0, 2], [0, 3]],
};

/** On that track, the straight ends at this x and the bend at this y. */
const [BEND_X, BEND_Y] = [11, 7];

/** What to explain now. It follows from how the pupil has driven, so any way of driving gets fitting words. */
export function stepOf({ state, moves }: RaceScene): (typeof STEPS)[number] | "crashed" {
  const car = state.cars[0];
  if (!car?.point) return "start";
  if (car.status !== "racing") return car.status === "finished" ? "done" : "crashed";
  const [x, y] = car.point;
  if (y >= BEND_Y) return "finish";
  if (x >= BEND_X) return "bend";
  const topSpeed = Math.max(0, ...trailOf(moves, 0).seconds.map(({ velocity }) => velocity[0]));
  return (["first", "main", "faster"] as const)[topSpeed] ?? "braking";
}
