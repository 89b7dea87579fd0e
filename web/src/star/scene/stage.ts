/** The star on a canvas. It draws a frame only after something has changed. */
import { Color, ColorManagement, LinearSRGBColorSpace, MathUtils, Scene, WebGLRenderer } from "three";
import { type Colour, cssValue } from "../../lib/ui/colours";
import { type Flight, inkOn, type Pen, type Picture, type Token } from "../display/picture";
import type { Spot } from "../display/spot";
import { along, CELLS, middle, type Point, tipOf } from "../model/geometry";
import type { Cell, Kind } from "../model/types";
import { Glass } from "./glass";
import { Lines } from "./lines";
import { Projection } from "./projection";
import { closeTo, type Pose, Rig, standingOn, wholeStar } from "./rig";
import { sketch } from "./sketch";
import { spread } from "./spread";
import { type Sprite, Sprites } from "./sprites";

// Nothing here is lit, so the style sheet's colours go to the screen as they are.
ColorManagement.enabled = false;

interface Look {
  /** The tip that the star stands on. */
  base: number;
  homes: Map<number, Colour>;
  symbols: boolean;
}

type Layered = Sprite & { behind: number; layer: number };
type Placed = Layered & { cell: Cell };

/** What matters more is painted over what matters less, however deep in the star it lies. */
const LAYER = { pale: 0, back: 1, plain: 2, forward: 3, dots: 4, rings: 5 };
/** A dot's radius, in those of a marble. */
const DOT = 0.54;
const SIZES: Partial<Record<Kind, number>> = { P: 0.74, K: 1.1 };
/** How far a region is lifted, along each axis. */
const LIFT = 0.3;

export class Stage {
  readonly rig: Rig;
  readonly projection: Projection;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #glass = new Glass();
  readonly #lines = { faint: new Lines(1), thin: new Lines(1.8), bold: new Lines(3.4) };
  readonly #sprites = new Sprites();
  readonly #paints = new Map<string, Color>();
  readonly #ondrawn: () => void;
  #picture: Picture = { pieceCount: 0, tokens: [], marks: [], strokes: [], frames: [] };
  #placed = new Map<Cell, Placed>();
  #flight: Flight | null = null;
  #symbols = false;
  #frame = 0;

  /** Throws where there is no WebGL. */
  constructor(canvas: HTMLCanvasElement, ondrawn: () => void) {
    this.#ondrawn = ondrawn;
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, depth: false });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.rig = new Rig(canvas);
    this.projection = new Projection(this.rig, this.#scene.quaternion);
    this.rig.controls.addEventListener("change", this.#invalidate);
    canvas.addEventListener("webglcontextrestored", this.#invalidate);
    for (const [order, part] of [...Object.values(this.#lines), this.#sprites.mesh].entries()) {
      part.renderOrder = order + 1;
      this.#scene.add(part);
    }
    this.#scene.add(this.#glass);
  }

  resize(width: number, height: number): void {
    this.projection.size.set(width, height);
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 3));
    this.rig.fit(width / height);
    this.#invalidate();
  }

  /** Call this again when the theme changes. */
  setLook({ base, homes, symbols }: Look): void {
    this.#paints.clear();
    this.#symbols = symbols;
    this.#scene.quaternion.copy(standingOn(base));
    const tinted = new Map([...homes].map(([tip, colour]) => [tip, this.#paint(colour)]));
    this.#glass.paint({ glass: this.#paint("star-glass"), edge: this.#paint("star-edge"), homes: tinted });
    this.show(this.#picture);
  }

  show(picture: Picture): void {
    this.#picture = picture;
    this.projection.pieceCount = picture.pieceCount;
    const drawn = sketch(picture, this.projection.place, (name) => this.#paint(name));
    for (const [pen, lines] of Object.entries(this.#lines)) lines.show(drawn[pen as Pen]);
    this.#invalidate();
  }

  fly(flight: Flight | null): void {
    this.#flight = flight;
    this.#invalidate();
  }

  /** Lift the octant of `region` a `share` of the way out. */
  lift(region: number | null, share: number): void {
    const lifted = region === null ? 0 : share;
    this.projection.region = region;
    this.projection.lift = lifted * LIFT;
    this.#glass.lift(region, lifted, this.projection.lift);
    this.show(this.#picture);
  }

  /** The view into `tip`, or without one of the lifted `region`, or without that of the whole star. */
  poseFor(tip: number | null, region: number | null): Pose {
    if (tip !== null) return closeTo(tip, 0.58, 2.6, this.#scene.quaternion);
    return region === null ? wholeStar() : closeTo(region, 0.5 + LIFT, 1.85, this.#scene.quaternion);
  }

  spot(cell: Cell): Spot {
    const spot = this.projection.project(middle(cell));
    const { x, y } = this.#placed.get(cell) ?? spot;
    return { x, y, radius: spot.radius };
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
      (one, other) => one.layer - other.layer || other.behind - one.behind,
    );
    this.#sprites.show([...this.#cellDots(), ...sprites], this.projection.size, this.#paint("star-glow"));
    this.#renderer.render(this.#scene, this.rig.camera);
    if (!this.#flight) this.#ondrawn();
  }

  #paint(name: string): Color {
    const colour = this.#paints.get(name) ?? new Color(cssValue(name));
    this.#paints.set(name, colour);
    return colour;
  }

  #marbles(): Placed[] {
    const flight = this.#flight;
    const marble = ({ cell, kind, colour, opacity, emphasis }: Token, point: Point): Placed => {
      const spot = this.projection.project(point);
      return {
        ...spot,
        cell,
        shape: "marble",
        radius: spot.radius * (SIZES[kind] ?? 1),
        colour: this.#paint(colour),
        opacity,
        haze: MathUtils.clamp(spot.behind * 0.16, 0, 0.3) + (emphasis === "back" ? 0.24 : 0),
        face: { kind, ink: this.#paint(inkOn(colour)), badge: this.#symbols ? colour : null },
        layer: opacity < 1 ? LAYER.pale : LAYER[emphasis ?? "plain"],
      };
    };
    const marbles = this.#picture.tokens.map((token) =>
      marble(token, token.cell === flight?.track.to ? along(flight.track, flight.progress) : middle(token.cell)),
    );
    const victim = flight?.victim
      ? [marble({ ...flight.victim, opacity: 1 - flight.progress ** 6 }, middle(flight.victim.cell))]
      : [];
    const solid = spread(marbles.filter(({ opacity }) => opacity === 1));
    return [...victim, ...marbles.filter(({ opacity }) => opacity < 1), ...solid];
  }

  #dots(): Placed[] {
    const dots = this.#picture.marks.filter(({ shape }) => shape === "dot");
    return spread(
      dots.map(({ cell, paint, shape }) => {
        const spot = this.projection.project(middle(cell));
        const opacity = MathUtils.clamp(1 - spot.behind * 0.35, 0.6, 1);
        const radius = spot.radius * DOT;
        return { ...spot, cell, shape, radius, colour: this.#paint(paint), opacity, layer: LAYER.dots };
      }),
    );
  }

  /** The marks that go round a marble or a dot. */
  #outlines(): Layered[] {
    const outlines = this.#picture.marks.filter(({ shape }) => shape !== "dot");
    return outlines.map(({ cell, paint, shape }) => {
      const { x, y, radius, behind } = this.#placed.get(cell) ?? this.projection.project(middle(cell));
      return { x, y, behind, radius: radius * 1.12, shape, colour: this.#paint(paint), opacity: 1, layer: LAYER.rings };
    });
  }

  /** The middles of a lifted region's cells, which the glass alone does not show. */
  #cellDots(): Sprite[] {
    const look = {
      radius: 1.7,
      shape: "speck",
      colour: this.#paint("star-edge"),
      opacity: (0.55 * this.projection.lift) / LIFT,
    } as const;
    return CELLS.filter((cell) => tipOf(cell) === this.projection.region).map((cell) => ({
      ...this.projection.project(middle(cell)),
      ...look,
    }));
  }
}
