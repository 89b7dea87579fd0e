import { createContext } from "svelte";
import type { Paper } from "../model/paper";
import type { Point } from "../model/vector";

const [getPaper, setPaper] = createContext<() => Paper>();

export { getPaper, setPaper };

/** For what is drawn inside `Ruled`: the function that puts a point of the grid on the sheet. */
export function placer(): (point: Point) => Point {
  const paper = getPaper();
  return (point) => paper().place(point);
}
