/** The camera: turned, zoomed and panned by hand, or flown to a view. The star stands on its viewer's tip. */
import { MathUtils, Matrix4, PerspectiveCamera, Quaternion, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { tipPoint } from "../model/geometry";

export interface Pose {
  target: Vector3;
  orbit: Spherical;
}

const DISTANCE = 8;
/** Half the width and height that the whole star needs. */
const EXTENT = { x: 1.66, y: 1.68 };
/** A little aside from the direction in which the armies hide each other least, since from there cells line up. */
const OVERVIEW = { polar: MathUtils.degToRad(118), azimuth: MathUtils.degToRad(-11) };

/** The turn that puts `tip` at the bottom and one of its neighbours in front. */
export function standingOn(tip: number): Quaternion {
  const [x, y, z] = tipPoint(tip);
  const up = new Vector3(-x, -y, -z).normalize();
  const front = new Vector3(-x, y, z).projectOnPlane(up).normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(up.clone().cross(front), up, front)).invert();
}

export function wholeStar(): Pose {
  // Seen from below, the near tip reaches further out than the far one.
  return { target: new Vector3(0, -0.17, 0), orbit: new Spherical(DISTANCE, OVERVIEW.polar, OVERVIEW.azimuth) };
}

/**
 * A close view of the point that lies `outward` of the way to `tip`, in a star that is turned by `orientation`. It comes
 * from the side on which every piece of an army at home there can be seen.
 */
export function closeTo(tip: number, outward: number, closeness: number, orientation: Quaternion): Pose {
  const eye = new Vector3().setFromSpherical(wholeStar().orbit).divideScalar(closeness);
  return {
    target: new Vector3(...tipPoint(tip)).multiplyScalar(outward).applyQuaternion(orientation),
    orbit: new Spherical().setFromVector3(eye.applyQuaternion(standingOn(tip).invert()).applyQuaternion(orientation)),
  };
}

export class Rig {
  readonly camera = new PerspectiveCamera(30, 1, 0.1, 40);
  readonly controls: OrbitControls;

  constructor(element: HTMLElement) {
    this.controls = new OrbitControls(this.camera, element);
    Object.assign(this.controls, { minDistance: 1.6, maxDistance: 14, maxTargetRadius: 2.4, zoomToCursor: true });
    this.controls.rotateSpeed = 0.7;
    this.pose = wholeStar();
    // A still picture of the star looks flat. Swinging into place shows at once that it is a body.
    this.nudge(0.9, -0.25, 1.12);
  }

  get pose(): Pose {
    const target = this.controls.target.clone();
    return { target, orbit: new Spherical().setFromVector3(this.camera.position.clone().sub(target)) };
  }

  set pose({ target, orbit }: Pose) {
    this.controls.target.copy(target);
    this.camera.position.setFromSpherical(orbit.clone().makeSafe()).add(target);
    this.controls.update();
  }

  /** Set the field of view so that the whole star fills a box of this shape. */
  fit(aspect: number): void {
    this.camera.aspect = aspect;
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(Math.max(EXTENT.y, EXTENT.x / aspect) / DISTANCE));
    this.camera.updateProjectionMatrix();
  }

  /** Stand a `share` of the way between two poses, going round by the shorter side. */
  between(from: Pose, to: Pose, share: number): void {
    const turn = MathUtils.euclideanModulo(to.orbit.theta - from.orbit.theta + Math.PI, 2 * Math.PI) - Math.PI;
    this.pose = {
      target: from.target.clone().lerp(to.target, share),
      orbit: new Spherical(
        MathUtils.lerp(from.orbit.radius, to.orbit.radius, share),
        MathUtils.lerp(from.orbit.phi, to.orbit.phi, share),
        from.orbit.theta + turn * share,
      ),
    };
  }

  nudge(right: number, up: number, zoom: number): void {
    const { target, orbit } = this.pose;
    this.pose = { target, orbit: orbit.set(orbit.radius * zoom, orbit.phi + up, orbit.theta - right) };
  }
}
