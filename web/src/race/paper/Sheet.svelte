<!-- @component Squared paper that fills its box, and can be moved and zoomed. Its children draw in squares. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Camera } from "./camera.svelte";
  import { gestures, type Handlers } from "./gestures";
  import { squares } from "./strokes";
  import "./paper.css";

  interface Props {
    camera: Camera;
    label: string;
    handlers?: Handlers;
    cursor?: string;
    children: Snippet;
  }

  const { camera, label, handlers = {}, cursor = "grab", children }: Props = $props();
  const origin = $derived(camera.toScreen([0, 0]));
  // Lines closer than a few pixels would be a grey wash.
  const step = $derived([1, 5, 25].find((step) => step * camera.scale >= 4) ?? 100);
</script>

<div
  class="squared-paper"
  style:cursor
  bind:clientWidth={null, (width) => (camera.width = width ?? 0)}
  bind:clientHeight={null, (height) => (camera.height = height ?? 0)}
  {@attach gestures(camera, () => handlers)}
>
  <svg role="img" aria-label={label}>
    <g
      class="squares"
      transform="translate({origin[0]} {origin[1]}) scale({camera.scale} {camera.scale * camera.flip})"
      style:--px="{1 / camera.scale}px"
    >
      <path class="ruling" stroke-width={0.8 / camera.scale} d={squares(camera.visible, step)} />
      {@render children()}
    </g>
  </svg>
</div>

<style>
  div {
    touch-action: none;
    user-select: none;
  }
</style>
