import type { Attachment } from "svelte/attachments";
import { isSecondTap, type Tap } from "../../lib/ui/double-tap";
import { between, distance, minus, type Point } from "../model/vector";
import type { Camera } from "./camera.svelte";

/** Draws with one finger or the left button. Two fingers, or another button, still move the paper. */
export interface Pen {
  down(point: Point): void;
  move(point: Point): void;
  up(point: Point, dragged: boolean): void;
  cancel(): void;
}

/** What a sheet does with the pointer. All points are places on the sheet. */
export interface Handlers {
  tap?(point: Point): void;
  hover?(point: Point | null): void;
  /** The person has moved or zoomed the paper. */
  moved?(): void;
  pen?: Pen;
}

/** How many pixels a finger may slip and still have tapped. */
const TAP_SLACK = 8;

export function gestures(camera: Camera, handlers: () => Handlers): Attachment<HTMLElement> {
  return (sheet) => {
    const pointers = new Map<number, Point>();
    let origin: Point = [0, 0];
    let dragged = false;
    let pen: Pen | undefined;
    let lastTap: Tap | null = null;

    function pixelOf(event: MouseEvent): Point {
      const { left, top } = sheet.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    }

    function down(event: PointerEvent) {
      sheet.setPointerCapture(event.pointerId);
      origin = pixelOf(event);
      pointers.set(event.pointerId, origin);
      pen?.cancel();
      dragged = pointers.size > 1 || event.button !== 0;
      pen = dragged ? undefined : handlers().pen;
      pen?.down(camera.toPaper(origin));
    }

    /** Two taps are no double tap if a tool was picked between them. */
    function downAnywhere({ target }: PointerEvent) {
      if (!sheet.contains(target as Node)) lastTap = null;
    }

    function move(event: PointerEvent) {
      const pixel = pixelOf(event);
      const before = pointers.get(event.pointerId);
      if (!before) return handlers().hover?.(camera.toPaper(pixel));
      dragged ||= distance(pixel, origin) > TAP_SLACK;
      pointers.set(event.pointerId, pixel);
      if (pen) return pen.move(camera.toPaper(pixel));
      if (!dragged) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) {
        camera.pan(minus(between(pixel, other), between(before, other)));
        camera.zoom(distance(pixel, other) / (distance(before, other) || 1), between(pixel, other));
      } else {
        camera.pan(minus(pixel, before));
      }
      handlers().moved?.();
    }

    function up(event: PointerEvent) {
      if (!pointers.delete(event.pointerId)) return;
      const point = camera.toPaper(pixelOf(event));
      const tap = dragged ? null : { x: event.x, y: event.y, timeStamp: event.timeStamp, detail: 1 };
      // A double tap would draw two gates, or rub out a line and then the border under it.
      const isRepeated = tap && lastTap && isSecondTap(lastTap, tap, true);
      if (event.type === "pointercancel" || (pen && isRepeated)) pen?.cancel();
      else if (pen) pen.up(point, dragged);
      else if (!dragged) handlers().tap?.(point);
      if (!isRepeated) lastTap = tap;
      pen = undefined;
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with the control key, in much smaller steps.
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 600)), pixelOf(event));
      handlers().moved?.();
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointerdown", downAnywhere, { signal });
    sheet.addEventListener("pointerdown", down, { signal });
    sheet.addEventListener("pointermove", move, { signal });
    sheet.addEventListener("pointerup", up, { signal });
    sheet.addEventListener("pointercancel", up, { signal });
    sheet.addEventListener("pointerleave", () => handlers().hover?.(null), { signal });
    sheet.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    sheet.addEventListener("wheel", wheel, { signal, passive: false });
    return () => listening.abort();
  };
}
