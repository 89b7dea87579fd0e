import type { Point } from "../model/vector";

/** Keys by their place on the keyboard, as a pad of three by three: the number pad, and letters for laptops. */
const PADS = [
  ["Numpad7", "Numpad8", "Numpad9", "Numpad4", "Numpad5", "Numpad6", "Numpad1", "Numpad2", "Numpad3"],
  ["Digit7", "Digit8", "Digit9", "Digit4", "Digit5", "Digit6", "Digit1", "Digit2", "Digit3"],
  ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"],
];

/** The steps from the main point as they lie on the screen, with y up, in reading order. */
export const STEPS: Point[] = [1, 0, -1].flatMap((y) => [-1, 0, 1].map((x): Point => [x, y]));

export function stepOfKey(code: string): Point | undefined {
  return PADS.map((pad) => STEPS[pad.indexOf(code)]).find(Boolean);
}
