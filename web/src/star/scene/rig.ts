/** The camera: turned, zoomed and panned by hand, or flown to a view. */
import { MathUtils, PerspectiveCamera, Spherical, type Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Lens, Pose } from "./framing";

/** From about this far away the whole star is seen, which needs this half of the canvas's shorter side. */
export const DISTANCE = 8;
const EXTENT = 1.67;

export function lensFor(size: Vector2): Lens {
  return { size, tangent: (EXTENT / DISTANCE) * Math.max(1, size.y / size.x) };
}

export class Rig {
  readonly camera = new PerspectiveCamera(30, 1, 0.1, 40);
  readonly controls: OrbitControls;

  constructor(element: HTMLElement) {
    this.controls = new OrbitControls(this.camera, element);
    Object.assign(this.controls, { minDistance: 1.6, maxDistance: 14, maxTargetRadius: 2.4, zoomToCursor: true });
    this.controls.rotateSpeed = 0.7;
    this.pose = { target: new Vector3(), orbit: new Spherical(DISTANCE, 1) };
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

  fit(size: Vector2): void {
    this.camera.aspect = size.x / size.y;
    this.camera.fov = 2 * MathUtils.radToDeg(Math.atan(lensFor(size).tangent));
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
