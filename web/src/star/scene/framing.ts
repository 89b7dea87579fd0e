/** Where the camera stands so that some points of the star fill the screen, and hide each other least. */
import { MathUtils, Spherical, Vector2, Vector3 } from "three";

export interface Pose {
  target: Vector3;
  orbit: Spherical;
}

/** The canvas in pixels, and the tangent of half its vertical field of view. */
export interface Lens {
  size: Vector2;
  tangent: number;
}

/** What a view must hold: points that stay `margin` pixels inside the canvas, from no nearer than `nearest`. */
export interface Frame {
  points: Vector3[];
  margin: number;
  nearest: number;
}

/** Two points crowd each other within about this many pixels. */
const ROOM = 26;
/** How far the camera may tilt and turn for a clearer view, in degrees. */
const TILTS = [0, -10, 10, -20, 20, -30, -45];
const TURNS = [0, -10, 10, -20, 20, -30, 30, -40, 40, -50, 50];
/** Each radian of turning counts as this share more crowding, so that the star stays the one that a player knows. */
const INERTIA = 0.4;

/** For a camera in `direction`: to the right, upward and towards it. */
function axes(direction: Spherical): [Vector3, Vector3, Vector3] {
  const back = new Vector3().setFromSphericalCoords(1, direction.phi, direction.theta);
  const right = new Vector3(0, 1, 0).cross(back).normalize();
  return [right, back.clone().cross(right), back];
}

/** The nearest pose from `direction` that shows all of a frame. It turns about the middle of its points. */
export function fitted({ points, margin, nearest }: Frame, direction: Spherical, { size, tangent }: Lens): Pose {
  const [right, up, back] = axes(direction);
  const depth = points.reduce((sum, point) => sum + point.dot(back), 0) / points.length;
  const span = (axis: Vector3, pixels: number) => {
    const slope = (tangent * Math.max(pixels - 2 * margin, 1)) / size.y;
    const reach = (side: number) =>
      Math.max(...points.map((point) => side * point.dot(axis) + slope * (point.dot(back) - depth)));
    return { middle: (reach(1) - reach(-1)) / 2, distance: (reach(1) + reach(-1)) / 2 / slope };
  };
  const [across, along] = [span(right, size.x), span(up, size.y)];
  return {
    target: right.multiplyScalar(across.middle).addScaledVector(up, along.middle).addScaledVector(back, depth),
    orbit: new Spherical(Math.max(across.distance, along.distance, nearest), direction.phi, direction.theta),
  };
}

function crowding(points: Vector3[], { target, orbit }: Pose, { size, tangent }: Lens): number {
  const [right, up, back] = axes(orbit);
  const seen = points.map((point) => {
    const offset = point.clone().sub(target);
    const scale = size.y / 2 / tangent / (orbit.radius - offset.dot(back));
    return new Vector2(offset.dot(right), offset.dot(up)).multiplyScalar(scale / ROOM);
  });
  let sum = 0;
  for (const [index, one] of seen.entries()) {
    for (const other of seen.slice(index + 1)) sum += 1 / (1 + one.distanceToSquared(other)) ** 2;
  }
  return sum;
}

/** The direction near the `usual` one from which a frame's points hide each other least, once they are fitted. */
export function clearest(frame: Frame, usual: Spherical, lens: Lens): Spherical {
  const choices = TILTS.flatMap((tilt) =>
    TURNS.map((turn) => {
      const direction = new Spherical(1, usual.phi + MathUtils.degToRad(tilt), usual.theta + MathUtils.degToRad(turn));
      // The constant keeps the camera from turning for a gain too small to see.
      const crowded = 0.3 + crowding(frame.points, fitted(frame, direction, lens), lens);
      return { direction, cost: crowded * (1 + INERTIA * MathUtils.degToRad(Math.hypot(tilt, turn))) };
    }),
  );
  return choices.reduce((best, next) => (next.cost < best.cost ? next : best)).direction;
}
