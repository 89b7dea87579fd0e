/** Where points of the star appear on the canvas, and which cells lie under a pixel. */
import { MathUtils, type Quaternion, Raycaster, Vector2, Vector3 } from "three";
import type { Spot } from "../display/spot";
import { cellAround, cellAt, fold, type Point, TIPS, tipOf, tipPoint } from "../model/geometry";
import type { Cell } from "../model/types";
import type { Rig } from "./rig";

const MARBLE = 0.088;
/** Marbles stop growing at this radius in pixels, so that zooming in draws them apart. */
const LARGEST_MARBLE = 23;
/**
 * On a small screen they are drawn larger than their cells, up to this radius in pixels and this one in the star, and
 * while all of them together cover no more than this share of the canvas.
 */
const LEGIBLE = { pixels: 14, size: 0.135, cover: 0.36 };
const RAY_STEP = 0.02;
/** Pixels between a tip and the middle of its name. */
const LABEL_GAP = 12;

/** A spot that lies so far `behind` what the camera looks at. One behind the camera is not `visible`. */
export interface Projected extends Spot {
  behind: number;
  visible: boolean;
}

interface TipLabel {
  tip: number;
  x: number;
  y: number;
  near: boolean;
}

export class Projection {
  readonly size = new Vector2(1, 1);
  /** The tip whose octant is lifted out, and how far along each axis. */
  region: number | null = null;
  lift = 0;
  /** How many pieces are on the board. The fewer there are, the larger they are drawn. */
  pieceCount = 0;

  constructor(
    private readonly rig: Rig,
    private readonly orientation: Quaternion,
  ) {}

  /** Where a point of the cube appears. One on the border of a region goes with `cell`. */
  project(point: Point, cell = cellAt(point)): Projected {
    const { camera, controls } = this.rig;
    camera.updateMatrixWorld();
    const placed = new Vector3(...fold(point)).add(this.#shift(tipOf(cell)));
    const seen = placed.applyQuaternion(this.orientation).applyMatrix4(camera.matrixWorldInverse);
    const [depth, focus] = [-seen.z, controls.getDistance()];
    const behind = depth - focus;
    if (depth < camera.near) return { x: -1e4, y: -1e4, radius: 1, behind, visible: false };
    const scale = this.size.y / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2)) / depth;
    // Far pieces shrink less than perspective would have it, since they must be read too.
    const radius = this.#marble((scale * depth) / focus) * Math.min(Math.sqrt(focus / depth), 1.3);
    return { x: this.size.x / 2 + seen.x * scale, y: this.size.y / 2 - seen.y * scale, radius, behind, visible: true };
  }

  /** Each tip's name goes just beyond its point, or beside it where the canvas ends. */
  tipLabels(): TipLabel[] {
    const centre = this.project([4, 4, 4]);
    const fits = ({ x, y }: Vector2) => Math.min(x, y, this.size.x - x, this.size.y - y) > 0.7 * LABEL_GAP;
    return TIPS.map((tip) => {
      const apex = this.project(tipPoint(tip).map((sign) => 4 + 3.999 * sign) as Point);
      const beyond = new Vector2(apex.x - centre.x, apex.y - centre.y).setLength(LABEL_GAP);
      const aside = [1.3, -1.3].map((side) => new Vector2(side * beyond.y, -side * beyond.x));
      const { x, y } = [beyond, ...aside].map((offset) => offset.add(apex)).find(fits) ?? beyond;
      return { tip, x, y, near: apex.behind < centre.behind };
    });
  }

  /** The cells that a line of sight passes, nearest first. While a region is lifted, only those in it. */
  cellsUnder(x: number, y: number): Cell[] {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((x / this.size.x) * 2 - 1, 1 - (y / this.size.y) * 2), this.rig.camera);
    const inverse = this.orientation.clone().invert();
    const shift = this.#shift(this.region);
    const depth = this.rig.camera.position.length();
    const cells = new Set<Cell>();
    for (let distance = Math.max(depth - 3, 0); distance < depth + 3; distance += RAY_STEP) {
      const cell = cellAround(caster.ray.at(distance, new Vector3()).applyQuaternion(inverse).sub(shift).toArray());
      if (cell && (this.region === null || tipOf(cell) === this.region)) cells.add(cell);
    }
    return [...cells];
  }

  /** A marble's radius in pixels, where a unit of the star has `scale` pixels. */
  #marble(scale: number): number {
    const room = MathUtils.clamp(MathUtils.mapLinear(this.pieceCount, 40, 10, 1, 1.3), 1, 1.3);
    const share = Math.sqrt((LEGIBLE.cover * this.size.x * this.size.y) / Math.PI / this.pieceCount);
    const legible = Math.min(LEGIBLE.pixels, LEGIBLE.size * scale, share);
    return MathUtils.clamp(MARBLE * room * scale, legible, LARGEST_MARBLE);
  }

  #shift(tip: number | null): Vector3 {
    return tip !== null && tip === this.region
      ? new Vector3(...tipPoint(tip)).multiplyScalar(this.lift)
      : new Vector3();
  }
}
