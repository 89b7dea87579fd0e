import { cubicOut } from "svelte/easing";
import { prefersReducedMotion, Tween } from "svelte/motion";
import { type Box, between, minus, type Point, plus } from "../model/vector";

const MIN_SCALE = 0.25;
const MAX_SCALE = 90;
const GLIDE_MS = 380;

/** Which part of the sheet is in view. A scale is the side of a square in pixels. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Pixels at the right and at the bottom that lie under controls. */
  covered = $state.raw<Point>([0, 0]);

  readonly #view = new Tween({ centre: [0, 0] as Point, scale: 20 }, { easing: cubicOut });

  get scale(): number {
    return this.#view.current.scale;
  }

  /** Where the camera is, or is gliding to. */
  get aim(): { centre: Point; scale: number } {
    return this.#view.target;
  }

  /** The size of the uncovered part, in pixels. */
  get room(): Point {
    return [Math.max(this.width - this.covered[0], 1), Math.max(this.height - this.covered[1], 1)];
  }

  get visible(): Box {
    const [left, top] = this.toPaper([0, 0]);
    const [right, bottom] = this.toPaper([this.width, this.height]);
    return { min: [left, bottom], max: [right, top] };
  }

  toScreen(point: Point): Point {
    const [x, y] = minus(point, this.#view.current.centre);
    return [this.room[0] / 2 + x * this.scale, this.room[1] / 2 - y * this.scale];
  }

  toPaper(pixel: Point): Point {
    return plus(this.#view.current.centre, this.#inSquares(pixel, this.scale));
  }

  /** The largest scale at which all of `box` is in view. */
  scaleFor(box: Box): number {
    const [width, height] = minus(box.max, box.min);
    return Math.min(this.room[0] / width, this.room[1] / height, MAX_SCALE);
  }

  show(box: Box, glide = false): void {
    this.moveTo(between(box.min, box.max), this.scaleFor(box), glide);
  }

  moveTo(centre: Point, scale: number, glide = false): void {
    const duration = glide && !prefersReducedMotion.current ? GLIDE_MS : 0;
    this.#view.set({ centre, scale: limited(scale) }, { duration });
  }

  pan([right, down]: Point): void {
    this.moveTo(minus(this.#view.current.centre, [right / this.scale, -down / this.scale]), this.scale);
  }

  /** Magnify, and keep the point under `pixel` where it is. */
  zoom(factor: number, pixel: Point = [this.room[0] / 2, this.room[1] / 2]): void {
    const scale = limited(this.scale * factor);
    this.moveTo(minus(this.toPaper(pixel), this.#inSquares(pixel, scale)), scale);
  }

  #inSquares([x, y]: Point, scale: number): Point {
    return [(x - this.room[0] / 2) / scale, (this.room[1] / 2 - y) / scale];
  }
}

function limited(scale: number): number {
  return Math.min(Math.max(scale, MIN_SCALE), MAX_SCALE);
}
