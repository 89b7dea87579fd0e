/** Every piece and mark in one draw call: discs that face the viewer, shaded as marbles, painted back to front. */
import {
  CanvasTexture,
  type Color,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
} from "three";
import type { Colour } from "../../lib/ui/colours";
import { BADGES, GLYPHS, SIGNS, type Sign } from "../model/glyphs";
import type { Kind } from "../model/types";

const SHAPES = ["marble", "dot", "hollow", "ring", "dashes", "burst", "speck"] as const;
const OUTLINES = { ...GLYPHS, ...BADGES, ...SIGNS };
const TILES = Object.keys(OUTLINES);

export interface Sprite {
  /** In CSS pixels, from the top left. */
  x: number;
  y: number;
  radius: number;
  shape: (typeof SHAPES)[number];
  colour: Color;
  opacity: number;
  /** How far a marble has sunk into the backdrop, from 0 to 1. */
  haze?: number;
  face?: { glyph: Kind | Sign; ink: Color; badge: Colour | null };
}

/** A piece on every cell, and marks beside. */
const CAPACITY = 2048;
const FLOATS = 14;
const COLUMNS = 5;
const TILE = 160;
/** The share of a tile that an outline covers. The margin keeps neighbours out of the smaller mipmaps. */
const FILL = 0.75;

const VERTEX = `
  attribute vec4 place, paint;
  attribute vec3 ink, face;
  uniform vec2 size;
  varying vec2 spot;
  varying vec4 colour;
  flat varying vec3 inkColour, tiles;
  flat varying float shape, pixel;
  void main() {
    spot = position.xy * 1.6;
    colour = paint;
    inkColour = ink;
    tiles = face;
    shape = place.w;
    pixel = 1.0 / place.z;
    vec2 point = (place.xy + spot * vec2(1.0, -1.0) * place.z) / size;
    gl_Position = vec4(point.x * 2.0 - 1.0, 1.0 - point.y * 2.0, 0.0, 1.0);
  }`;

const FRAGMENT = `
  uniform sampler2D atlas;
  uniform vec3 backdrop;
  varying vec2 spot;
  varying vec4 colour;
  flat varying vec3 inkColour, tiles;
  flat varying float shape, pixel;

  float outline(float tile, vec2 point) {
    vec2 within = point * vec2(0.5, -0.5) * ${FILL} + 0.5;
    vec2 corner = vec2(mod(tile + 0.5, ${COLUMNS}.0) - 0.5, floor((tile + 0.5) / ${COLUMNS}.0));
    return texture2D(atlas, (corner + within) / ${COLUMNS}.0, -0.6).a * step(max(abs(point.x), abs(point.y)), 1.2);
  }

  vec4 over(vec4 under, vec3 paint, float cover) {
    return vec4(paint, 1.0) * cover + under * (1.0 - cover);
  }

  void main() {
    float radius = length(spot);
    float soft = fwidth(spot.x) * 0.7;
    #define DISC(distance, edge) (1.0 - smoothstep(edge - soft, edge + soft, distance))
    vec2 corner = spot - vec2(0.72, -0.68);
    float glyph = outline(max(tiles.x, 0.0), spot / (shape < 0.5 ? 0.76 : 0.66));
    float badge = outline(max(tiles.y, 0.0), corner / 0.36);
    vec4 result = vec4(0.0);

    if (shape < 0.5) {
      vec3 normal = vec3(spot, sqrt(max(1.0 - radius * radius, 0.0)));
      float lit = dot(normal, normalize(vec3(-0.4, 0.55, 0.75)));
      vec3 body = colour.rgb * (0.78 + 0.3 * lit) + 0.5 * pow(max(dot(normal, vec3(-0.52, 0.66, 0.54)), 0.0), 26.0);
      result = over(result, backdrop, DISC(radius, 1.0 + pixel) * 0.9);
      result = over(result, mix(mix(body, inkColour, glyph), backdrop, tiles.z), DISC(radius, 1.0));
      if (tiles.y >= 0.0) result = over(result, mix(vec3(1.0), vec3(0.05), badge), DISC(length(corner), 0.48));
    } else if (shape < 1.5 && tiles.x >= 0.0) {
      result = over(result, backdrop, DISC(radius, 0.92 + pixel));
      result = over(result, mix(colour.rgb, inkColour, glyph), DISC(radius, 0.92));
    } else if (shape < 1.5) {
      result = over(result, colour.rgb, 0.5 * smoothstep(1.6, 0.5, radius));
      result = over(result, backdrop, DISC(radius, 0.7 + pixel));
      result = over(result, mix(colour.rgb, vec3(1.0), 0.55 * smoothstep(0.5, 0.0, radius)), DISC(radius, 0.7));
    } else if (shape < 2.5) {
      result = over(result, colour.rgb, DISC(abs(spot.x) + abs(spot.y), 1.35) - DISC(abs(spot.x) + abs(spot.y), 1.35 - 2.8 * pixel));
    } else if (shape < 3.5) {
      result = over(result, colour.rgb, 0.45 * smoothstep(1.6, 1.0, radius) * (1.0 - DISC(radius, 1.0)));
      // The pale band sets a red ring off from a red marble.
      result = over(result, vec3(1.0), DISC(radius, 1.0) - DISC(radius, 1.0 - 1.6 * pixel));
      result = over(result, colour.rgb, DISC(radius, 1.0 + 2.6 * pixel) - DISC(radius, 1.0));
    } else if (shape < 4.5) {
      float band = DISC(radius, 1.0 + 2.8 * pixel) - DISC(radius, 1.0);
      result = over(result, backdrop, band);
      result = over(result, colour.rgb, band * smoothstep(-0.35, 0.0, sin(floor(0.6 / pixel + 1.0) * atan(spot.y, spot.x))));
    } else if (shape < 5.5) {
      float rim = 1.12 + 0.9 * abs(fract(atan(spot.y, spot.x) * 1.5915) - 0.5);
      result = over(result, colour.rgb, DISC(radius, rim));
      result = over(result, vec3(1.0), DISC(radius, 1.03));
    } else {
      result = over(result, colour.rgb, DISC(radius, 1.0));
    }
    gl_FragColor = result * colour.a;
  }`;

export function drawAtlas(): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: COLUMNS * TILE, height: COLUMNS * TILE });
  const context = canvas.getContext("2d");
  const [scale, margin] = [(TILE * FILL) / 24, (TILE * (1 - FILL)) / 2];
  for (const [tile, outline] of Object.values(OUTLINES).entries()) {
    const [column, row] = [tile % COLUMNS, Math.floor(tile / COLUMNS)];
    context?.setTransform(scale, 0, 0, scale, column * TILE + margin, row * TILE + margin);
    context?.fill(new Path2D(outline), "evenodd");
  }
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}

export class Sprites {
  readonly #buffer = new InstancedInterleavedBuffer(new Float32Array(CAPACITY * FLOATS), FLOATS);
  readonly #uniforms = {
    atlas: { value: null as CanvasTexture | null },
    size: { value: new Vector2() },
    backdrop: { value: [0, 0, 0] },
  };
  readonly mesh = new Mesh(
    new InstancedBufferGeometry(),
    new ShaderMaterial({
      uniforms: this.#uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
    }),
  );

  constructor(atlas: CanvasTexture) {
    this.#uniforms.atlas.value = atlas;
    const square = new PlaneGeometry(2, 2);
    this.mesh.geometry
      .setIndex(square.index)
      .setAttribute("position", square.getAttribute("position"))
      .setAttribute("place", new InterleavedBufferAttribute(this.#buffer, 4, 0))
      .setAttribute("paint", new InterleavedBufferAttribute(this.#buffer, 4, 4))
      .setAttribute("ink", new InterleavedBufferAttribute(this.#buffer, 3, 8))
      .setAttribute("face", new InterleavedBufferAttribute(this.#buffer, 3, 11));
    this.mesh.frustumCulled = false;
  }

  /** Later sprites cover earlier ones. */
  show(sprites: Sprite[], size: Vector2, backdrop: Color): void {
    const shown = sprites.slice(-CAPACITY);
    for (const [index, { x, y, radius, shape, colour, opacity, haze = 0, face }] of shown.entries()) {
      const [glyph, badge] = [TILES.indexOf(face?.glyph ?? ""), TILES.indexOf(face?.badge ?? "")];
      const place = [x, y, radius, SHAPES.indexOf(shape)];
      this.#buffer.set([...place, ...colour, opacity, ...(face?.ink ?? colour), glyph, badge, haze], index * FLOATS);
    }
    this.#buffer.needsUpdate = true;
    this.mesh.geometry.instanceCount = shown.length;
    this.#uniforms.size.value = size;
    this.#uniforms.backdrop.value = [...backdrop];
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
