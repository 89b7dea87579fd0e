<!-- @component A piece as a flat marble. It stands in a line of text, or with `x` and `y` in another drawing. -->
<script lang="ts">
  import type { Colour } from "../../lib/ui/colours";
  import { inkOn } from "../display/picture";
  import { preferences } from "../display/viewpoint.svelte";
  import { BADGES, GLYPHS } from "../model/glyphs";
  import type { Kind } from "../model/types";

  interface Props {
    kind: Kind;
    colour: Colour;
    size?: number;
    x?: number;
    y?: number;
    opacity?: number;
  }

  const { kind, colour, size = 28, x, y, opacity }: Props = $props();
</script>

<svg viewBox="-4 -4 32 32" width={size} height={size} {x} {y} {opacity} aria-hidden="true">
  <circle cx="12" cy="12" r={kind === "P" ? 13 : 16} fill="var(--{colour})" />
  <path
    d={GLYPHS[kind]}
    fill="var(--{inkOn(colour)})"
    fill-rule="evenodd"
    transform={kind === "P" ? "translate(2.4 2.4) scale(0.8)" : undefined}
  />
  {#if preferences.symbols.value}
    <circle cx="22.5" cy="22.5" r="7" fill="#fff" />
    <path d={BADGES[colour]} fill="#000" transform="translate(17.1 17.1) scale(0.45)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }
</style>
