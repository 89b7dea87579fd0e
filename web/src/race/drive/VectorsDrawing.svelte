<!-- @component The old velocity, the acceleration and their sum, as arrows from a car. -->
<script lang="ts">
  import { between, cross, type Line, leftOf, minus, type Point, plus, same, times, unit } from "../model/vector";
  import { placer } from "../paper/context";
  import Note from "../paper/Note.svelte";
  import { arrow } from "../paper/strokes";

  interface Props {
    from: Point;
    before: Point;
    after: Point;
  }

  const { from, before, after }: Props = $props();
  const place = placer();

  const arrows = $derived.by(() => {
    const [car, coasted, reached] = [place(from), place(plus(from, before)), place(plus(from, after))];
    const all: { line: Line; colour: string; name: string }[] = [
      { line: [car, coasted], colour: "var(--pencil)", name: "" },
      { line: [car, reached], colour: "var(--accent)", name: "v" },
      { line: [coasted, reached], colour: "var(--danger)", name: "a" },
    ];
    return all.filter(({ line }) => !same(...line));
  });

  /** The side of `v` that is outside the triangle of the three arrows. */
  const outwards = $derived(Math.sign(cross(place(before), place(after))) || 1);

  function beside([tail, tip]: Line, side: number): Point {
    return plus(between(tail, tip), times(unit(leftOf(minus(tip, tail))), 0.5 * side));
  }
</script>

<g class="vectors">
  {#each arrows as { line, colour, name } (name)}
    <path d={arrow(line, 0.3)} style:stroke={colour} />
    <Note at={beside(line, name === "a" ? -outwards : outwards)} text={name} {colour} size={0.9} />
  {/each}
</g>

<style>
  path {
    stroke-width: max(0.08px, 2 * var(--px));
  }
</style>
