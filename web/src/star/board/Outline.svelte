<!-- @component The star as a drawing, to stand in an SVG whose origin is its centre. Its tips reach about 100 units. -->
<script lang="ts" module>
  import { type Point, TIPS, tipPoint } from "../model/geometry";

  /** A view from a little below and aside, with S1 at the bottom, in which no tip hides another. */
  const RIGHT: Point = [0.253, 0.546, -0.799];
  const UP: Point = [0.739, 0.424, 0.524];
  const NEAR: Point = [0.625, -0.722, -0.296];

  export function project(point: Point): { x: number; y: number; near: number } {
    const onto = (axis: Point) => axis[0] * point[0] + axis[1] * point[1] + axis[2] * point[2];
    return { x: 58 * onto(RIGHT), y: -58 * onto(UP), near: onto(NEAR) };
  }

  /** Each tip is a pyramid of three faces, which stands on the middles of three of the cube's sides. */
  const FACES = TIPS.flatMap((tip) => {
    const apex = tipPoint(tip);
    const feet = [0, 1, 2].map((axis) => project(apex.map((value, other) => (other === axis ? value : 0)) as Point));
    return feet.map((_, side) => {
      const corners = [project(apex), ...feet.filter((_, other) => other !== side)];
      const near = corners.reduce((sum, corner) => sum + corner.near, 0);
      return { tip, side, near, points: corners.map(({ x, y }) => `${x},${y}`).join(" ") };
    });
  }).sort((one, other) => one.near - other.near);
</script>

<script lang="ts">
  /** `paints` has a CSS colour for each tip that is not plain `glass`. */
  const { paints, glass, edge }: { paints: Map<number, string>; glass: string; edge: string } = $props();
</script>

{#each FACES as { tip, side, near, points } (points)}
  <polygon
    {points}
    fill={paints.get(tip) ?? glass}
    fill-opacity={(paints.has(tip) ? 0.3 : 0.12) + 0.11 * side}
    stroke={edge}
    stroke-opacity={near > 0 ? 0.75 : 0.25}
    stroke-width="0.8"
    stroke-linejoin="round"
  />
{/each}
