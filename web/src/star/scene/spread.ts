import type { Spot } from "../display/spot";

const ROUNDS = 90;
/** Neighbours are looked for anew after this many rounds, since discs stray only slowly. */
const SEARCH_EVERY = 6;
/** How much of the way back to its own spot a disc goes in the first round. By the last third it is none. */
const PULL = 0.12;

interface Body extends Spot {
  home: Spot;
  fixed: boolean;
}

/**
 * Move discs apart until none hides another or one of the `obstacles`, each as little as it can. A disc whose spot is
 * within the box stays within it.
 */
export function spread(discs: Spot[], box: { x: number; y: number }, obstacles: Spot[] = []): Spot[] {
  const body = (home: Spot, fixed: boolean): Body => ({ x: home.x, y: home.y, radius: home.radius, home, fixed });
  const loose = discs.map((disc) => body(disc, false));
  const bodies = [...loose, ...obstacles.map((disc) => body(disc, true))];
  let pairs: [Body, Body][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    if (round % SEARCH_EVERY === 0) pairs = neighbours(bodies, loose.length);
    const pull = PULL * Math.max(1 - (1.5 * round) / ROUNDS, 0);
    for (const disc of loose) {
      disc.x += (disc.home.x - disc.x) * pull;
      disc.y += (disc.home.y - disc.y) * pull;
    }
    for (const [one, other] of pairs) part(one, other);
    for (const disc of loose) keepWithin(disc, box);
  }
  return loose.map(({ x, y, radius }) => ({ x, y, radius }));
}

/** The pairs that are near each other, of which one is among the first `count`. */
function neighbours(bodies: Body[], count: number): [Body, Body][] {
  const pairs: [Body, Body][] = [];
  for (const [index, one] of bodies.slice(0, count).entries()) {
    for (const other of bodies.slice(index + 1)) {
      const reach = 1.8 * (one.radius + other.radius);
      if (Math.abs(other.x - one.x) < reach && Math.abs(other.y - one.y) < reach) pairs.push([one, other]);
    }
  }
  return pairs;
}

function part(one: Body, other: Body): void {
  // Two discs that coincide have no direction between them, so they part sideways.
  const dx = other.x - one.x || 1e-3;
  const dy = other.y - one.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  const push = Math.max(one.radius + other.radius - distance, 0) / distance / 2.2;
  one.x -= dx * push;
  one.y -= dy * push;
  if (other.fixed) return;
  other.x += dx * push;
  other.y += dy * push;
}

function keepWithin(disc: Body, box: { x: number; y: number }): void {
  const { home, radius } = disc;
  if (home.x < 0 || home.y < 0 || home.x > box.x || home.y > box.y) return;
  disc.x = Math.min(Math.max(disc.x, radius), box.x - radius);
  disc.y = Math.min(Math.max(disc.y, radius), box.y - radius);
}
