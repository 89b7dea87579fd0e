/** The star on a canvas. It draws a frame only after something has changed. */
import { Color, ColorManagement, LinearSRGBColorSpace, OrthographicCamera, Scene, WebGLRenderer } from "three";
import { type Colour, cssValue } from "../../lib/ui/colours";
import { blankPicture, type Flight, type Pen, type Picture } from "../display/picture";
import { discsOf } from "./discs";
import { Glass } from "./glass";
import { Layout } from "./layout";
import { Lines } from "./lines";
import { Projection } from "./projection";
import { Rig } from "./rig";
import { sketch } from "./sketch";
import { drawAtlas, Sprites } from "./sprites";
import type { Views } from "./views";

// Nothing here is lit, so the style sheet's colours go to the screen as they are.
ColorManagement.enabled = false;

interface Look {
  views: Views;
  homes: Map<number, Colour>;
  symbols: boolean;
  /** Whether marbles jump to their places, for those who want no motion. */
  still: boolean;
}

/** How far a region is lifted, along each axis. */
export const LIFT = 0.3;

export class Stage {
  readonly rig: Rig;
  readonly projection: Projection;
  readonly layout: Layout;
  readonly #renderer: WebGLRenderer;
  /** The glass is a body in space. All else is drawn over it, in pixels. */
  readonly #body = new Scene();
  readonly #overlay = new Scene();
  readonly #pixels = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  readonly #glass = new Glass();
  readonly #lines = { faint: new Lines(1.1), thin: new Lines(2), bold: new Lines(3.4) };
  readonly #atlas = drawAtlas();
  readonly #sprites = { under: new Sprites(this.#atlas), over: new Sprites(this.#atlas) };
  readonly #paints = new Map<string, Color>();
  readonly #ondrawn: () => void;
  #picture = blankPicture();
  #flight: Flight | null = null;
  #look = { symbols: false, still: true };
  #frame = 0;
  #arranged = false;

  /** Throws where there is no WebGL. */
  constructor(canvas: HTMLCanvasElement, ondrawn: () => void) {
    this.#ondrawn = ondrawn;
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true, depth: false });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.autoClear = false;
    this.#renderer.setClearAlpha(0);
    this.rig = new Rig(canvas);
    this.projection = new Projection(this.rig, this.#body.quaternion);
    this.layout = new Layout(this.projection);
    this.rig.controls.addEventListener("change", this.#rearrange);
    canvas.addEventListener("webglcontextrestored", this.#rearrange);
    const { faint, thin, bold } = this.#lines;
    // A line that matters crosses the pieces that do not.
    for (const [order, part] of [faint, this.#sprites.under.mesh, thin, bold, this.#sprites.over.mesh].entries()) {
      part.renderOrder = order;
      this.#overlay.add(part);
    }
    this.#body.add(this.#glass);
  }

  resize(width: number, height: number): void {
    this.projection.size.set(width, height);
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 3));
    this.rig.fit(this.projection.size);
    Object.assign(this.#pixels, { right: width, bottom: height }).updateProjectionMatrix();
    this.#rearrange();
  }

  /** Call this again when the theme changes. */
  setLook({ views, homes, symbols, still }: Look): void {
    this.#paints.clear();
    this.#look = { symbols, still };
    this.#body.quaternion.copy(views.orientation);
    this.#glass.paint({
      glass: this.#paint("star-glass"),
      edge: this.#paint("star-edge"),
      gold: this.#paint("star-promotion"),
      homes: new Map([...homes].map(([tip, colour]) => [tip, this.#paint(colour)])),
    });
    this.#rearrange();
  }

  show(picture: Picture): void {
    if (picture === this.#picture) return;
    this.#picture = picture;
    this.projection.pieceCount = picture.pieceCount;
    this.#glass.markPromotion(picture.promotion);
    this.#rearrange();
  }

  fly(flight: Flight | null): void {
    if (flight === this.#flight) return;
    this.#flight = flight;
    this.#invalidate();
  }

  /** Lift the octant of `region` a `share` of the way out. */
  lift(region: number | null, share: number): void {
    const lifted = region === null ? 0 : share;
    this.projection.region = region;
    this.projection.lift = lifted * LIFT;
    this.#glass.lift(region, lifted, this.projection.lift);
    this.#rearrange();
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    const drawn = [...Object.values(this.#sprites), ...Object.values(this.#lines), this.#glass, this.#atlas];
    for (const part of [this.rig.controls, ...drawn]) part.dispose();
    this.#renderer.dispose();
    this.#renderer.forceContextLoss();
  }

  readonly #rearrange = (): void => {
    this.#arranged = false;
    this.#invalidate();
  };

  #invalidate(): void {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    this.#frame = 0;
    const { layout, projection } = this;
    if (!this.#arranged) layout.arrange(this.#picture);
    this.#arranged = true;
    if (!layout.advance(this.#look.still)) this.#invalidate();

    const drawn = sketch(this.#picture, projection, layout, this.#paint);
    for (const [pen, lines] of Object.entries(this.#lines)) lines.show(drawn[pen as Pen]);
    const region = { tip: projection.region, share: projection.lift / LIFT };
    const { under, over } = discsOf(this.#picture, this.#flight, region, {
      layout,
      paint: this.#paint,
      symbols: this.#look.symbols,
    });
    this.#sprites.under.show(under, projection.size, this.#paint("star-glow"));
    this.#sprites.over.show(over, projection.size, this.#paint("star-glow"));
    this.#renderer.clear();
    this.#renderer.render(this.#body, this.rig.camera);
    this.#renderer.render(this.#overlay, this.#pixels);
    if (!this.#flight) this.#ondrawn();
  }

  readonly #paint = (name: string): Color => {
    const colour = this.#paints.get(name) ?? new Color(cssValue(name));
    this.#paints.set(name, colour);
    return colour;
  };
}
