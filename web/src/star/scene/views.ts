/** The camera's views of a star that stands on its viewer's tip. */
import { MathUtils, Matrix4, Quaternion, Spherical, Vector3 } from "three";
import { fold, middle, TIPS, tipPoint } from "../model/geometry";
import type { Cell } from "../model/types";
import { clearest, fitted, type Lens, type Pose } from "./framing";
import { DISTANCE } from "./rig";

/**
 * Nearly along the line through the tips in front and behind, so that the other six stand apart as a hexagram. It is a
 * little aside from there, where cells would line up. Seen across a face of the cube the star would fill more of the
 * screen, but its tips would hide each other in pairs.
 */
const USUAL = new Spherical(1, MathUtils.degToRad(117), MathUtils.degToRad(-10));
/** Pixels around the tips, for their names, and around what is in focus. */
const TIP_MARGIN = 16;
const FOCUS_MARGIN = 34;
/** Nearer than `usual` one loses sight of where in the star one is, which only the cells around a king are worth. */
const NEAREST = { usual: 4.4, close: 2.2 };

/** The turn that puts `tip` at the bottom, and the line through the fewest `settled` tips from front to back. */
function standingOn(tip: number, settled: number[] = []): Quaternion {
  const own = new Vector3(...tipPoint(tip));
  const armiesOn = (line: Vector3) =>
    settled.filter((each) => !new Vector3(...tipPoint(each)).cross(line).length()).length;
  const front = [0, 1, 2]
    .map((axis) => own.clone().setComponent(axis, -own.getComponent(axis)))
    .reduce((best, next) => (armiesOn(next) < armiesOn(best) ? next : best));
  const up = own.negate().normalize();
  front.projectOnPlane(up).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(up.clone().cross(front), up, front)).invert();
}

export class Views {
  readonly orientation: Quaternion;

  constructor(base: number, settled: number[]) {
    this.orientation = standingOn(base, settled);
  }

  whole(lens: Lens): Pose {
    const tips = TIPS.map((tip) => new Vector3(...tipPoint(tip)).applyQuaternion(this.orientation));
    return fitted({ points: tips, margin: TIP_MARGIN, nearest: 0 }, USUAL, lens);
  }

  /** A close view of the point that lies `outward` of the way to `tip`, from the side that shows an army at home. */
  closeTo(tip: number, outward: number, closeness: number): Pose {
    const eye = new Vector3().setFromSpherical(USUAL).multiplyScalar(DISTANCE / closeness);
    eye.applyQuaternion(standingOn(tip).invert()).applyQuaternion(this.orientation);
    return {
      target: new Vector3(...tipPoint(tip)).multiplyScalar(outward).applyQuaternion(this.orientation),
      orbit: new Spherical().setFromVector3(eye),
    };
  }

  /** The view in which `cells` hide each other least, with the `also` in it too. It keeps near the usual side. */
  focus(cells: Cell[], also: Cell[], close: boolean, lens: Lens): Pose {
    const at = (cell: Cell) => new Vector3(...fold(middle(cell))).applyQuaternion(this.orientation);
    const frame = { points: cells.map(at), margin: FOCUS_MARGIN, nearest: close ? NEAREST.close : NEAREST.usual };
    return fitted({ ...frame, points: [...cells, ...also].map(at) }, clearest(frame, USUAL, lens), lens);
  }
}
