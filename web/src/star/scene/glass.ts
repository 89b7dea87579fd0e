/** The star's body: eight octants of glass, engraved with the borders of the cells on their surface. */
import { BufferGeometry, Color, DoubleSide, Float32BufferAttribute, Group, Mesh, ShaderMaterial } from "three";
import type { Picture } from "../display/picture";
import { fold, type Point, TIPS, tipPoint } from "../model/geometry";
import { HOME_LAYERS, PROMOTION_LAYERS } from "../model/types";

const VERTEX = `
  attribute vec3 steps, creases;
  varying vec3 fromTip, fromCreases, seen;
  void main() {
    fromTip = steps;
    fromCreases = creases;
    seen = (modelViewMatrix * vec4(position, 1.0)).xyz;
    gl_Position = projectionMatrix * vec4(seen, 1.0);
  }`;

const FRAGMENT = `
  uniform vec3 glass, edge, army, gold;
  uniform float settled, promotes, strength, cut;
  varying vec3 fromTip, fromCreases, seen;

  float near(float value, float pixel, float width) {
    return pixel < 1e-3 ? 0.0 : 1.0 - smoothstep(width - 0.6, width + 0.6, abs(value) / pixel);
  }

  float nearest(vec3 values, vec3 pixels, float width) {
    return max(near(values.x, pixels.x, width), max(near(values.y, pixels.y, width), near(values.z, pixels.z, width)));
  }

  void main() {
    vec3 pixels = fwidth(fromTip);
    vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));
    vec3 eye = normalize(-seen);
    bool outer = fromCreases.z > 0.5;
    vec2 widths = fwidth(fromCreases.xy);
    float outline = max(near(fromCreases.x, widths.x, 1.0), near(fromCreases.y, widths.y, 1.0) * 0.6);
    float grid = nearest(fromTip - round(fromTip), pixels, 0.45);

    vec3 cell = floor(clamp(fromTip, 0.01, 3.99));
    float layer = cell.x + cell.y + cell.z + 0.5;
    float home = settled * step(layer, ${HOME_LAYERS}.0);
    float peak = promotes * step(layer, ${PROMOTION_LAYERS}.0);
    vec3 light = normalize(vec3(-0.5, 0.75, 0.55));
    float lit = dot(normal, light) * 0.5 + 0.5;
    float rim = pow(1.0 - abs(dot(normal, eye)), 2.0);
    // A flat pane would mirror one spot of its surroundings; a slight bulge lets a window's light sweep across it.
    vec3 mirrored = reflect(-eye, normalize(normal + 0.16 * vec3(seen.xy, 0.0)));
    float gleam = pow(0.5 + 0.5 * sin(5.0 * (mirrored.y - 0.6 * mirrored.x) + 1.0), 5.0);
    float bevel = exp(-3.5 * fromCreases.x) + 0.7 * exp(-2.5 * fromCreases.y);

    float front = gl_FrontFacing ? 1.0 : 0.25;
    // Like cut glass, the panes split the light: those that face left turn to cyan, those that face right to violet.
    vec3 prism = glass * (0.85 + 0.3 * lit) + (normal.x - 0.4 * normal.y) * vec3(0.2, -0.2, 0.04);
    vec3 tint = mix(mix(mix(prism, army, home), gold, peak * peak), vec3(0.62, 0.86, 1.0), gleam * 0.7 * front);
    float depth = 0.05 + 0.26 * (1.0 - lit) + 0.14 * rim + 0.13 * bevel + 0.12 * gleam + 0.07 * home + 0.2 * peak * peak;
    float body = depth * (0.1 + 0.9 * front);
    float line = max(outline * 0.85, grid * (0.18 + 0.9 * peak)) * max(front, 0.7 * peak);
    float alpha = (body + line * (1.0 - body)) * strength * (outer ? 1.0 : cut);
    gl_FragColor = vec4(mix(tint, mix(edge, gold, ceil(peak)), line / (body + line)), alpha);
  }`;

const SQUARE = [0b00, 0b10, 0b11, 0b00, 0b11, 0b01].map((bits) => [(bits >> 1) * 4, (bits & 1) * 4] as const);

/** One octant's skin. Each of its six square sides folds along a diagonal, into two flat triangles. */
function octantGeometry(): BufferGeometry {
  const steps: Point[] = [];
  /** For each corner: its distance from the side's ridge and from its rim, and whether the side faces outward. */
  const creases: Point[] = [];
  for (const axis of [0, 1, 2]) {
    for (const level of [0, 4]) {
      for (const [u, v] of level ? SQUARE.toReversed() : SQUARE) {
        steps.push([0, 1, 2].map((each) => [level, u, v][(each - axis + 3) % 3]) as Point);
        creases.push(level ? [1, Math.min(u, v), 0] : [Math.abs(u - v), 4 - Math.max(u, v), 1]);
      }
    }
  }
  const points = steps.map(([x, y, z]) => fold([8 - x, 8 - y, 8 - z]));
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(points.flat(), 3))
    .setAttribute("steps", new Float32BufferAttribute(steps.flat(), 3))
    .setAttribute("creases", new Float32BufferAttribute(creases.flat(), 3));
}

interface GlassLook {
  glass: Color;
  edge: Color;
  gold: Color;
  /** The colour of the army at home in each settled tip. */
  homes: Map<number, Color>;
}

export class Glass extends Group {
  readonly #geometry = octantGeometry();
  readonly #octants = TIPS.map((tip) => {
    const uniforms = {
      glass: { value: new Color() },
      edge: { value: new Color() },
      army: { value: new Color() },
      gold: { value: new Color() },
      settled: { value: 0 },
      promotes: { value: 0 },
      strength: { value: 1 },
      cut: { value: 0 },
    };
    const material = new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT });
    material.setValues({ transparent: true, depthTest: false, side: DoubleSide, forceSinglePass: true });
    const mesh = new Mesh(this.#geometry, material);
    mesh.scale.set(...tipPoint(tip));
    this.add(mesh);
    return { tip, mesh, uniforms };
  });

  paint({ glass, edge, gold, homes }: GlassLook): void {
    for (const { tip, uniforms } of this.#octants) {
      uniforms.glass.value = glass;
      uniforms.edge.value = edge;
      uniforms.gold.value = gold;
      uniforms.army.value = homes.get(tip) ?? glass;
      uniforms.settled.value = homes.has(tip) ? 1 : 0;
    }
  }

  markPromotion({ tips, strong }: Picture["promotion"]): void {
    for (const { tip, uniforms } of this.#octants)
      uniforms.promotes.value = tips.includes(tip) ? (strong ? 1 : 0.55) : 0;
  }

  /** Move the octant of `region` outward by `distance`, and let the others pale by `share`. */
  lift(region: number | null, share: number, distance: number): void {
    for (const { tip, mesh, uniforms } of this.#octants) {
      const lifted = tip === region;
      mesh.position.copy(mesh.scale).multiplyScalar(lifted ? distance : 0);
      uniforms.strength.value = lifted ? 1 : 1 - 0.7 * share;
      uniforms.cut.value = lifted ? share : 0;
    }
  }

  dispose(): void {
    this.#geometry.dispose();
    for (const { mesh } of this.#octants) mesh.material.dispose();
  }
}
