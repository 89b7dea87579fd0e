<!-- @component Paper that fills its box, and can be moved and zoomed. Its children draw on it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Paper } from "../model/paper";
  import type { Camera } from "./camera.svelte";
  import { gestures, type Handlers } from "./gestures";
  import Ruled from "./Ruled.svelte";
  import "./paper.css";

  interface Props {
    paper: Paper;
    camera: Camera;
    label: string;
    handlers?: Handlers;
    cursor?: string;
    children: Snippet;
  }

  const { paper, camera, label, handlers = {}, cursor = "grab", children }: Props = $props();
  const origin = $derived(camera.toScreen([0, 0]));
  const step = $derived([1, 5, 25].find((step) => step * camera.scale >= paper.finest) ?? 100);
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
      transform="translate({origin[0]} {origin[1]}) scale({camera.scale} {-camera.scale})"
      style:--px="{1 / camera.scale}px"
    >
      <Ruled {paper} box={camera.visible} width={0.8 / camera.scale} {step} {children} />
    </g>
  </svg>
</div>

<style>
  div {
    touch-action: none;
    user-select: none;
  }
</style>
