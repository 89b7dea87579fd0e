import type { Paper } from "../model/paper";
import type { Point } from "../model/vector";

/** Keys by their place on the keyboard, as a pad of three by three: the number pad, and letters for laptops. */
const PADS = [
  ["Numpad7", "Numpad8", "Numpad9", "Numpad4", "Numpad5", "Numpad6", "Numpad1", "Numpad2", "Numpad3"],
  ["Digit7", "Digit8", "Digit9", "Digit4", "Digit5", "Digit6", "Digit1", "Digit2", "Digit3"],
  ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"],
];

/** A keyboard's rows are staggered as those of hexagons are, so these touch S at its upper left and its lower right. */
const STAGGERED: Record<string, number> = { KeyW: 0, KeyX: 8 };

/** The step from the main point, with y up. */
export function stepOfKey({ pad }: Paper, code: string): Point | undefined {
  return PADS.map((keys) => pad[keys.indexOf(code)]).find(Boolean) ?? pad[STAGGERED[code] ?? -1] ?? undefined;
}
