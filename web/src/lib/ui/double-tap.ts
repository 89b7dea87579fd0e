/**
 * No double tap acts twice: its second half reaches no control, not even one that the first half has put under the
 * finger. Controls that are meant to be tapped in quick succession, such as steppers, stand in or carry `data-repeats`.
 */
const CONTROLS = "button, a, summary, label, dialog";
const FINGER = { ms: 350, px: 30 };
/** A mouse's clicks are counted by the system, without end for as long as they keep coming. */
const MOUSE_MS = 500;

export interface Tap {
  x: number;
  y: number;
  timeStamp: number;
  /** The browser's count of clicks in a row: 0 from the keyboard, and always 1 from a finger on iOS. */
  detail: number;
}

export function isSecondTap(first: Tap, second: Tap, byFinger: boolean): boolean {
  const elapsed = second.timeStamp - first.timeStamp;
  if (!first.detail || !second.detail) return false;
  if (!byFinger) return second.detail > 1 && elapsed < MOUSE_MS;
  return elapsed < FINGER.ms && Math.hypot(second.x - first.x, second.y - first.y) < FINGER.px;
}

export function dropSecondTaps(): void {
  let first: Tap | null = null;
  let byFinger = false;

  function filter(event: MouseEvent) {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    // A label passes its click on to its field, which is no second tap.
    if (!control || event.target instanceof HTMLInputElement || control.closest("[data-repeats]")) return;
    if (control.matches("dialog") && control !== event.target) return;
    if (first && isSecondTap(first, event, byFinger)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click") {
      first = { x: event.x, y: event.y, timeStamp: event.timeStamp, detail: event.detail };
    }
  }

  function notePointer({ pointerType, x, y }: PointerEvent) {
    byFinger = pointerType !== "mouse";
    if (first && Math.hypot(x - first.x, y - first.y) >= FINGER.px) first = null;
  }

  // Two taps are no double tap if anything else was touched or typed between them.
  window.addEventListener("pointerdown", notePointer, true);
  window.addEventListener("beforeinput", () => (first = null), true);
  window.addEventListener("mousedown", filter, true); // It closes a dialog from beside it.
  window.addEventListener("click", filter, true);
}
