<!-- @component A few characters at a place on the sheet. -->
<script lang="ts">
  import type { Point } from "../model/vector";

  interface Props {
    at: Point;
    text: string | number;
    /** In squares. */
    size?: number;
    colour?: string;
  }

  const { at, text, size = 1, colour = "var(--ink)" }: Props = $props();
  /** Browsers round tiny type, so it is set at this size and scaled down. */
  const TYPE_SIZE = 20;
</script>

<text
  transform="translate({at[0]} {at[1]}) scale({size / TYPE_SIZE} {-size / TYPE_SIZE})"
  font-size={0.75 * TYPE_SIZE}
  style:fill={colour}
>
  {text}
</text>

<style>
  text {
    font-style: italic;
    font-weight: 600;
    stroke: var(--paper);
    stroke-width: 4;
    paint-order: stroke;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
