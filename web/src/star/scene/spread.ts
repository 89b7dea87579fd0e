import type { Spot } from "../display/spot";

const ROUNDS = 12;
/** Discs may still overlap until their middles are this share of their two radii apart. */
const SPACING = 0.92;
/** How far a disc may stray, in radii. Below 1, the lines to its cell still end under it. */
const MAX_SHIFT = 0.95;

/** Nudge discs apart that would hide each other, as marbles give way in a jar. */
export function spread<Disc extends Spot>(discs: Disc[]): Disc[] {
  const moved = discs.map((home) => ({ home, x: home.x, y: home.y }));
  const pairs = moved.flatMap((one, index) =>
    moved
      .slice(index + 1)
      .filter(({ x, y, home }) => Math.hypot(x - one.x, y - one.y) < (1 + MAX_SHIFT) * (one.home.radius + home.radius))
      .map((other) => [one, other] as const),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const [one, other] of pairs) {
      // Two discs that coincide have no direction between them, so they part sideways.
      const [dx, dy] = [other.x - one.x || 1e-3, other.y - one.y];
      const distance = Math.hypot(dx, dy);
      const push = Math.max(SPACING * (one.home.radius + other.home.radius) - distance, 0) / distance / 4;
      one.x -= dx * push;
      one.y -= dy * push;
      other.x += dx * push;
      other.y += dy * push;
    }
    for (const disc of moved) {
      const { x, y, radius } = disc.home;
      const share = Math.min(1, (MAX_SHIFT * radius) / Math.hypot(disc.x - x, disc.y - y));
      disc.x = x + (disc.x - x) * share;
      disc.y = y + (disc.y - y) * share;
    }
  }
  return moved.map(({ home, x, y }) => ({ ...home, x, y }));
}
