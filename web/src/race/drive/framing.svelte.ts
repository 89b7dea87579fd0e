import { untrack } from "svelte";
import { type Box, between, boxAround, type Point } from "../model/vector";
import type { Camera } from "../paper/camera.svelte";

/** With smaller squares than this, in pixels, the whole track is too small to drive on. */
const LEGIBLE = 15;
const CLOSE = 26;
const MARGIN = 2.5;

/** Points the camera: at the whole track where that is large enough to drive on, else at what matters now. */
export class Framing {
  overview = $state(false);

  readonly #camera: Camera;
  /** The scale that the person has chosen, if they have. */
  #scale: number | null = null;
  #requests = $state(0);

  constructor(camera: Camera, track: () => Box, focus: () => Point[]) {
    this.#camera = camera;
    let framed = false;
    $effect(() => {
      const [whole, points] = [track(), focus()];
      void [camera.room, this.overview, this.#requests];
      if (!camera.width) return;
      untrack(() => this.#frame(whole, points, framed));
      framed = true;
    });
  }

  /** The person has moved the paper. It stays so until the next move, and keeps its scale after that. */
  moved(): void {
    this.#scale = this.#camera.scale;
  }

  readonly zoom = (factor: number): void => {
    this.#scale = this.#camera.aim.scale * factor;
    this.overview = false;
    this.#requests++;
  };

  readonly toggleOverview = (): void => {
    this.#scale = null;
    this.overview = !this.overview;
  };

  #frame(track: Box, points: Point[], glide: boolean): void {
    const camera = this.#camera;
    const whole = boxAround([track.min, track.max, ...points]);
    const fitting = camera.scaleFor(whole);
    if (this.overview || !points.length || (this.#scale === null && fitting >= LEGIBLE)) {
      camera.show(whole, glide);
      return;
    }
    const near = boxAround(points, MARGIN);
    const scale = this.#scale ?? Math.min(CLOSE, camera.scaleFor(near));
    const { min, max } = scale <= fitting ? whole : near;
    camera.moveTo(between(min, max), scale, glide);
  }
}
