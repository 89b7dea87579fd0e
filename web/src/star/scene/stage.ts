/** The star on a canvas. It draws a frame only after something has changed. */
import {
  Color,
  ColorManagement,
  LinearSRGBColorSpace,
  MathUtils,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { type Colour, cssValue } from "../../shell/colours";
import { type Flight, inkOn, type Picture, type Token } from "../board/picture";
import type { Spot } from "../board/spot";
import { along, CELLS, cellAround, cellAt, fold, middle, type Point, TIPS, tipOf, tipPoint } from "../geometry";
import type { Cell, Kind } from "../types";
import { Glass } from "./glass";
import { Lines } from "./lines";
import { closeTo, type Pose, Rig, standingOn, wholeStar } from "./rig";
import { PENS, type Pen, sketch } from "./sketch";
import { spread } from "./spread";
import { type Sprite, Sprites } from "./sprites";

// Nothing here is lit, so the style sheet's colours go to the screen as they are.
ColorManagement.enabled = false;

export interface Look {
  /** The tip that the star stands on. */
  base: number;
  homes: Map<number, Colour>;
  symbols: boolean;
}

type Layered = Sprite & { depth: number; layer: number };
type Placed = Layered & { cell: Cell };

/** What matters more is painted over what matters less, however deep in the star it lies. */
const LAYER = { pale: 0, dimmed: 1, pieces: 2, dots: 3, rings: 4 };
const MARBLE = 0.088;
/** A dot's radius, in those of a marble. */
const DOT = 0.54;
/** Marbles stop growing at this radius in pixels, so that zooming in draws them apart. */
const LARGEST_MARBLE = 23;
const SIZES: Partial<Record<Kind, number>> = { P: 0.74, K: 1.1 };
/** How far a region is lifted, along each axis. */
const LIFT = 0.3;
const RAY_STEP = 0.02;
const LABEL_GAP = 12;

export class Stage {
  readonly rig: Rig;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #glass = new Glass();
  readonly #lines = { faint: new Lines(PENS.faint), thin: new Lines(PENS.thin), bold: new Lines(PENS.bold) };
  readonly #sprites = new Sprites();
  readonly #size = new Vector2(1, 1);
  readonly #paints = new Map<string, Color>();
  readonly #ondrawn: () => void;
  #picture: Picture = { crowd: 0, tokens: [], marks: [], strokes: [], frames: [] };
  #placed = new Map<Cell, Placed>();
  #flight: Flight | null = null;
  #symbols = false;
  #region: number | null = null;
  #lifted = 0;
  #frame = 0;

  /** Throws where there is no WebGL. */
  constructor(canvas: HTMLCanvasElement, ondrawn: () => void) {
    this.#ondrawn = ondrawn;
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, depth: false });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.rig = new Rig(canvas);
    this.rig.controls.addEventListener("change", this.#invalidate);
    canvas.addEventListener("webglcontextrestored", this.#invalidate);
    for (const [order, part] of [...Object.values(this.#lines), this.#sprites.mesh].entries()) {
      part.renderOrder = order + 1;
      this.#scene.add(part);
    }
    this.#scene.add(this.#glass);
  }

  resize(width: number, height: number): void {
    this.#size.set(width, height);
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 3));
    this.rig.fit(width / height);
    this.#invalidate();
  }

  /** Call this again when the theme changes. */
  dress({ base, homes, symbols }: Look): void {
    this.#paints.clear();
    this.#symbols = symbols;
    this.#scene.quaternion.copy(standingOn(base));
    const tinted = new Map([...homes].map(([tip, colour]) => [tip, this.#paint(colour)]));
    this.#glass.paint({ glass: this.#paint("star-glass"), edge: this.#paint("star-edge"), homes: tinted });
    this.show(this.#picture);
  }

  show(picture: Picture): void {
    this.#picture = picture;
    const drawn = sketch(
      picture,
      (point, cell) => this.#place(point, cell),
      (name) => this.#paint(name),
    );
    for (const [pen, lines] of Object.entries(this.#lines)) lines.show(drawn[pen as Pen]);
    this.#invalidate();
  }

  fly(flight: Flight | null): void {
    this.#flight = flight;
    this.#invalidate();
  }

  /** Lift the octant of `region` a `share` of the way out. */
  lift(region: number | null, share: number): void {
    this.#region = region;
    this.#lifted = region === null ? 0 : share;
    this.#glass.lift(region, this.#lifted, this.#lifted * LIFT);
    this.show(this.#picture);
  }

  /** The view into `tip`, or without one of the lifted `region`, or without that of the whole star. */
  poseFor(tip: number | null, region: number | null): Pose {
    if (tip !== null) return closeTo(tip, 0.58, 2.6, this.#scene.quaternion);
    return region === null ? wholeStar() : closeTo(region, 0.5 + LIFT, 1.85, this.#scene.quaternion);
  }

  spot(cell: Cell): Spot {
    const spot = this.#project(middle(cell));
    const { x, y } = this.#placed.get(cell) ?? spot;
    return { x, y, radius: spot.radius };
  }

  /** Where the tips' names go: just beyond each point, and inside the canvas where the point is. */
  tipLabels(): { tip: number; x: number; y: number; near: boolean }[] {
    const centre = this.#project([4, 4, 4]);
    return TIPS.map((tip) => {
      const apex = this.#project(tipPoint(tip).map((sign) => 4 + 3.999 * sign) as Point);
      const at = new Vector2(apex.x - centre.x, apex.y - centre.y).setLength(LABEL_GAP).add(apex);
      if (apex.x > 0 && apex.x < this.#size.x && (at.x < LABEL_GAP || at.x > this.#size.x - LABEL_GAP)) {
        at.set(
          MathUtils.clamp(at.x, LABEL_GAP, this.#size.x - LABEL_GAP),
          apex.y + Math.sign(at.y - apex.y) * LABEL_GAP,
        );
      }
      return { tip, x: at.x, y: at.y, near: apex.depth < centre.depth };
    });
  }

  /** The cells that a line of sight passes, nearest first. While a region is lifted, only those in it. */
  cellsUnder(x: number, y: number): Cell[] {
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((x / this.#size.x) * 2 - 1, 1 - (y / this.#size.y) * 2), this.rig.camera);
    const inverse = this.#scene.quaternion.clone().invert();
    const shift = this.#shift(this.#region);
    const depth = this.rig.camera.position.length();
    const cells = new Set<Cell>();
    for (let distance = Math.max(depth - 3, 0); distance < depth + 3; distance += RAY_STEP) {
      const cell = cellAround(caster.ray.at(distance, new Vector3()).applyQuaternion(inverse).sub(shift).toArray());
      if (cell && (this.#region === null || tipOf(cell) === this.#region)) cells.add(cell);
    }
    return [...cells];
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    for (const part of [this.rig.controls, this.#glass, this.#sprites, ...Object.values(this.#lines)]) part.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  readonly #invalidate = (): void => {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  };

  #draw(): void {
    this.#frame = 0;
    const marbles = this.#marbles();
    const dots = this.#dots();
    this.#placed = new Map([...dots, ...marbles].map((disc) => [disc.cell, disc]));
    const sprites = [...marbles, ...dots, ...this.#outlines()].sort(
      (one, other) => one.layer - other.layer || other.depth - one.depth,
    );
    this.#sprites.show([...this.#specks(), ...sprites], this.#size, this.#paint("star-glow"));
    this.#renderer.render(this.#scene, this.rig.camera);
    if (!this.#flight) this.#ondrawn();
  }

  #paint(name: string): Color {
    const colour = this.#paints.get(name) ?? new Color(cssValue(name));
    this.#paints.set(name, colour);
    return colour;
  }

  #shift(tip: number | null): Vector3 {
    return tip !== null && tip === this.#region
      ? new Vector3(...tipPoint(tip)).multiplyScalar(this.#lifted * LIFT)
      : new Vector3();
  }

  /** Where a point of the cube is in the star. One on the border of a region goes with `cell`. */
  #place(point: Point, cell = cellAt(point)): Vector3 {
    return new Vector3(...fold(point)).add(this.#shift(tipOf(cell)));
  }

  #project(point: Point): Spot & { depth: number } {
    const { camera } = this.rig;
    camera.updateMatrixWorld();
    const seen = this.#place(point).applyQuaternion(this.#scene.quaternion).applyMatrix4(camera.matrixWorldInverse);
    const depth = -seen.z;
    if (depth < camera.near) return { x: -1e4, y: -1e4, radius: 1, depth };
    const scale = this.#size.y / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2)) / depth;
    const largest = (LARGEST_MARBLE * this.rig.controls.getDistance()) / depth;
    // The fewer pieces there are, the more room each has.
    const roominess = MathUtils.clamp(MathUtils.mapLinear(this.#picture.crowd, 40, 10, 1, 1.3), 1, 1.3);
    const radius = Math.min(MARBLE * roominess * scale, largest, 1.4 * LARGEST_MARBLE);
    return { x: this.#size.x / 2 + seen.x * scale, y: this.#size.y / 2 - seen.y * scale, radius, depth };
  }

  #marbles(): Placed[] {
    const flight = this.#flight;
    const focus = this.rig.controls.getDistance();
    const marble = ({ cell, kind, colour, opacity, dimmed }: Token, point: Point): Placed => {
      const spot = this.#project(point);
      return {
        ...spot,
        cell,
        shape: "marble",
        radius: spot.radius * (SIZES[kind] ?? 1),
        colour: this.#paint(colour),
        opacity,
        haze: MathUtils.clamp((spot.depth - focus) * 0.16, 0, 0.3) + (dimmed ? 0.3 : 0),
        face: { kind, ink: this.#paint(inkOn(colour)), badge: this.#symbols ? colour : null },
        layer: opacity < 1 ? LAYER.pale : dimmed ? LAYER.dimmed : LAYER.pieces,
      };
    };
    const marbles = this.#picture.tokens.map((token) =>
      marble(token, token.cell === flight?.track.to ? along(flight.track, flight.progress) : middle(token.cell)),
    );
    const prey = flight?.prey
      ? [marble({ ...flight.prey, opacity: 1 - flight.progress ** 6 }, middle(flight.prey.cell))]
      : [];
    const solid = spread(marbles.filter(({ opacity }) => opacity === 1));
    return [...prey, ...marbles.filter(({ opacity }) => opacity < 1), ...solid];
  }

  #dots(): Placed[] {
    const focus = this.rig.controls.getDistance();
    const dots = this.#picture.marks.filter(({ shape }) => shape === "dot");
    return spread(
      dots.map(({ cell, paint, shape }) => {
        const spot = this.#project(middle(cell));
        const opacity = MathUtils.clamp(1 - (spot.depth - focus) * 0.35, 0.6, 1);
        return {
          ...spot,
          cell,
          shape,
          radius: spot.radius * DOT,
          colour: this.#paint(paint),
          opacity,
          layer: LAYER.dots,
        };
      }),
    );
  }

  /** The marks that go round a marble or a dot. */
  #outlines(): Layered[] {
    const outlines = this.#picture.marks.filter(({ shape }) => shape !== "dot");
    return outlines.map(({ cell, paint, shape }) => {
      const { x, y, radius, depth } = this.#placed.get(cell) ?? this.#project(middle(cell));
      return { x, y, depth, radius: radius * 1.08, shape, colour: this.#paint(paint), opacity: 1, layer: LAYER.rings };
    });
  }

  /** The middles of a lifted region's cells, which the glass alone does not show. */
  #specks(): Sprite[] {
    const look = {
      radius: 1.7,
      shape: "speck",
      colour: this.#paint("star-edge"),
      opacity: 0.55 * this.#lifted,
    } as const;
    return CELLS.filter((cell) => tipOf(cell) === this.#region).map((cell) => ({
      ...this.#project(middle(cell)),
      ...look,
    }));
  }
}
