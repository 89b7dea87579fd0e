import type { Selection } from "../display/selection.svelte";
import { type Point, stepped } from "../model/geometry";
import type { Cell } from "../model/types";

const TURN = Math.PI / 16;
const ZOOM = 1.2;
const STEPS: Record<string, Point> = {
  arrowright: [1, 0, 0],
  arrowleft: [-1, 0, 0],
  arrowup: [0, 1, 0],
  arrowdown: [0, -1, 0],
  pageup: [0, 0, 1],
  pagedown: [0, 0, -1],
  e: [0, 0, 1],
  d: [0, 0, -1],
};

/** Let a key work on the selection. Returns whether it was one of the board's. The cursor starts on `home`. */
export function pressKey(event: KeyboardEvent, selection: Selection, home: Cell): boolean {
  const key = event.key.toLowerCase();
  const direction = event.shiftKey ? -1 : 1;
  const step = STEPS[key];
  if (step) {
    selection.choices = [];
    selection.cursor = selection.cursor ? stepped(selection.cursor, step) : home;
  } else if (key === "p") {
    selection.cursor = selection.piece;
    selection.step(direction, selection.movers);
  } else if (key === "m") {
    selection.choices = [];
    selection.step(direction, selection.targets);
  } else if (key === "enter" || key === " ") {
    if (selection.aim) selection.confirm();
    else selection.visit(selection.cursor ?? home);
  } else if (key === "escape") {
    selection.clear();
  } else {
    return false;
  }
  return true;
}

/** How far a key turns the camera to the right and upward, and by what factor it moves it away. */
export function cameraKey({ key, shiftKey }: KeyboardEvent): [number, number, number] | null {
  if (key === "+" || key === "-") return [0, 0, key === "+" ? 1 / ZOOM : ZOOM];
  const step = shiftKey && key.startsWith("Arrow") && STEPS[key.toLowerCase()];
  return step ? [step[0] * TURN, step[1] * TURN, 1] : null;
}
