/** A picture's pieces and marks as sprites, in the order in which they are painted. */
import { type Color, MathUtils } from "three";
import { type Flight, inkOn, type Mark, type Picture, type Token } from "../display/picture";
import { CELLS, isInLayers, tipOf } from "../model/geometry";
import { type Cell, PROMOTION_LAYERS } from "../model/types";
import type { Layout } from "./layout";
import type { Sprite } from "./sprites";

interface Painter {
  layout: Layout;
  paint(name: string): Color;
  symbols: boolean;
}

type Layered = Sprite & { behind: number; layer: number };

/** What matters more is painted over what matters less, however deep in the star it lies. */
const LAYER = { pale: 0, back: 1, plain: 2, bursts: 3, forward: 4, dots: 5, ghost: 6, rings: 7 };
/** How far a piece that steps back sinks into the backdrop. */
const BACK_HAZE = 0.42;

/** The sprites that lie `under` the picture's stronger lines, and those `over` them. */
export function discsOf(
  picture: Picture,
  flight: Flight | null,
  region: { tip: number | null; share: number },
  painter: Painter,
): { under: Sprite[]; over: Sprite[] } {
  const { tokens, ghost, marks, promotion } = picture;
  const { layout } = painter;
  const marbles = tokens.map((token) =>
    token.cell === flight?.track.to
      ? { ...marble(token, painter), ...position(layout.along(flight.track, flight.progress)), layer: LAYER.ghost }
      : marble(token, painter),
  );
  if (flight?.victim) marbles.push(marble({ ...flight.victim, opacity: 1 - flight.progress ** 6 }, painter));
  if (ghost) marbles.push({ ...marble(ghost, painter), radius: layout.spot(ghost.cell).radius, layer: LAYER.ghost });
  const sprites = [...marbles, ...marks.map((each) => mark(each, each.cell === ghost?.cell, painter))].sort(
    (one, other) => one.layer - other.layer || other.behind - one.behind,
  );
  // The glass alone does not show the cells within it.
  const lifted = CELLS.filter((cell) => tipOf(cell) === region.tip);
  const promoting = promotion.strong ? CELLS.filter((cell) => isInLayers(cell, promotion.tips, PROMOTION_LAYERS)) : [];
  return {
    under: [
      ...lifted.map((cell) => speck(cell, 1.7, "star-edge", 0.55 * region.share, painter)),
      ...promoting.map((cell) => speck(cell, 2.4, "star-promotion", 1, painter)),
      ...sprites.filter(({ layer }) => layer <= LAYER.plain),
    ],
    over: sprites.filter(({ layer }) => layer > LAYER.plain),
  };
}

function position({ x, y }: { x: number; y: number }) {
  return { x, y };
}

function marble({ cell, kind, colour, opacity, emphasis }: Token, { layout, paint, symbols }: Painter): Layered {
  const spot = layout.spot(cell);
  return {
    ...spot,
    shape: "marble",
    radius: layout.radius(cell),
    colour: paint(colour),
    opacity,
    haze: emphasis === "forward" ? 0 : MathUtils.clamp(spot.behind * 0.12, 0, 0.16) + (emphasis ? BACK_HAZE : 0),
    face: { glyph: kind, ink: paint(inkOn(colour)), badge: symbols ? colour : null },
    layer: opacity < 1 ? LAYER.pale : LAYER[emphasis ?? "plain"],
  };
}

function mark({ cell, shape, sign, paint: name }: Mark, onGhost: boolean, { layout, paint }: Painter): Layered {
  const spot = layout.spot(cell);
  const look = { ...spot, shape, colour: paint(name), opacity: 1 };
  if (shape !== "dot") {
    const radius = onGhost ? spot.radius : layout.radius(cell) || 0.45 * spot.radius;
    return { ...look, radius: 1.08 * radius, layer: shape === "burst" ? LAYER.bursts : LAYER.rings };
  }
  return {
    ...look,
    radius: layout.radius(cell),
    opacity: MathUtils.clamp(1 - spot.behind * 0.25, 0.75, 1),
    face: sign && { glyph: sign, ink: paint("star-ink"), badge: null },
    layer: LAYER.dots,
  };
}

function speck(cell: Cell, radius: number, name: string, opacity: number, { layout, paint }: Painter): Sprite {
  return { ...layout.spot(cell), radius, shape: "speck", colour: paint(name), opacity };
}
