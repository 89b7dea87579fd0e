<!-- @component The old velocity, the acceleration and their sum, as arrows from a car. -->
<script lang="ts">
  import { between, cross, type Line, leftOf, minus, type Point, plus, same, times, unit } from "../model/vector";
  import Note from "../paper/Note.svelte";
  import { arrow } from "../paper/strokes";

  interface Props {
    from: Point;
    before: Point;
    after: Point;
    /** The camera's. */
    flip: number;
  }

  const { from, before, after, flip }: Props = $props();

  const arrows = $derived.by(() => {
    const [coasted, reached] = [plus(from, before), plus(from, after)];
    const all: { line: Line; colour: string; name: string }[] = [
      { line: [from, coasted], colour: "var(--pencil)", name: "" },
      { line: [from, reached], colour: "var(--accent)", name: "v" },
      { line: [coasted, reached], colour: "var(--danger)", name: "a" },
    ];
    return all.filter(({ line }) => !same(...line));
  });

  /** The side of `v` that is outside the triangle of the three arrows. */
  const outwards = $derived(Math.sign(cross(before, after)) || 1);

  function beside([tail, tip]: Line, side: number): Point {
    return plus(between(tail, tip), times(unit(leftOf(minus(tip, tail))), 0.5 * side));
  }
</script>

<g class="vectors">
  {#each arrows as { line, colour, name } (name)}
    <path d={arrow(line, 0.3)} style:stroke={colour} />
    <Note at={beside(line, name === "a" ? -outwards : outwards)} text={name} {colour} {flip} size={0.9} />
  {/each}
</g>

<style>
  path {
    stroke-width: max(0.08px, 2 * var(--px));
  }
</style>
