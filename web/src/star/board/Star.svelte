<!-- @component The folded star in three dimensions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { isDark } from "../../lib/ui/theme.svelte";
  import { pointerAt, tagBeside } from "../display/spot";
  import { preferences } from "../display/viewpoint.svelte";
  import { label } from "../model/geometry";
  import type { Cell } from "../model/types";
  import type { Pose } from "../scene/rig";
  import { Stage } from "../scene/stage";
  import Ripples from "./Ripples.svelte";
  import Spots from "./Spots.svelte";
  import type { SurfaceProps } from "./surface";

  const TAP_SLACK = 9;
  const DOUBLE_TAP_MS = 320;
  const TRANSITION_MS = 550;

  interface Props extends SurfaceProps {
    base: number;
    /** Whether the cursor is on a move that waits for a second tap. */
    aiming: boolean;
  }

  const { picture, flight, viewpoint, cursor, pointed, names, base, homes, aiming, ontap, onhover, onpress }: Props =
    $props();

  let stage = $state.raw<Stage>();
  let width = $state(0);
  let height = $state(0);
  let dragging = $state(false);
  let frames = $state(0);
  let transition = $state.raw<{ from: Pose; to: Pose } | null>(null);
  const travelled = new Tween(1, { easing: cubicInOut });
  const lifted = new Tween(0, { easing: cubicInOut });
  let press: PointerEvent | null = null;
  let previousTap: PointerEvent | null = null;

  /** Made anew with each frame, and absent while the camera is moving. */
  const spot = $derived.by(() => {
    const ready = stage;
    return ready && frames && !dragging && travelled.current === 1 ? (cell: Cell) => ready.spot(cell) : null;
  });

  const tips = $derived(frames && stage ? stage.projection.tipLabels() : []);

  export function nudge(right: number, up: number, zoom: number): void {
    stage?.rig.nudge(right, up, zoom);
    takeOver();
  }

  /** Moving the camera by hand ends its transition. */
  function takeOver() {
    transition = null;
    viewpoint.turned = true;
  }

  function mount(canvas: HTMLCanvasElement) {
    let made: Stage;
    try {
      made = new Stage(canvas, () => frames++);
    } catch {
      viewpoint.webgl = false;
      return;
    }
    stage = made;
    return () => made.dispose();
  }

  $effect(() => {
    if (width && height) stage?.resize(width, height);
  });
  $effect(() => {
    isDark();
    stage?.setLook({ base, homes, symbols: preferences.symbols.value });
  });
  $effect(() => stage?.show(picture));
  $effect(() => stage?.fly(flight));
  $effect(() => stage?.lift(viewpoint.region, lifted.current));

  $effect(() => {
    if (!stage) return;
    const poses = { from: stage.rig.pose, to: stage.poseFor(viewpoint.camera.tip, viewpoint.region) };
    untrack(() => {
      const duration = prefersReducedMotion.current ? 0 : frames ? TRANSITION_MS : 2 * TRANSITION_MS;
      transition = poses;
      for (const tween of [travelled, lifted]) {
        tween.set(0, { duration: 0 });
        tween.set(1, { duration });
      }
    });
  });
  $effect(() => {
    if (transition) stage?.rig.between(transition.from, transition.to, travelled.current);
  });

  // Keys and arrows can lead to a cell that a close view leaves out.
  $effect(() => {
    const cell = cursor;
    untrack(() => {
      const { x = 0, y = 0 } = (cell && spot?.(cell)) || {};
      if (x < 0 || y < 0 || x > width || y > height) viewpoint.lift(null);
    });
  });

  function pointer({ offsetX: x, offsetY: y, pointerType }: PointerEvent, ready: Stage) {
    return pointerAt(x, y, pointerType === "mouse", (cell) => ready.spot(cell), ready.projection.cellsUnder(x, y));
  }

  function apart(one: PointerEvent, other: PointerEvent): number {
    return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  }

  function down(event: PointerEvent) {
    // A second finger makes it a pinch.
    if (!event.isPrimary) startDrag();
    else press = event;
  }

  function startDrag() {
    press = null;
    dragging = true;
    takeOver();
    onhover(null);
  }

  function move(event: PointerEvent) {
    if (press && apart(press, event) > TAP_SLACK) startDrag();
    else if (stage && event.pointerType === "mouse" && !event.buttons) onhover(pointer(event, stage));
  }

  function up(event: PointerEvent) {
    const tapped = press?.button === 0;
    press = null;
    dragging = false;
    if (!stage || !tapped) return;
    const soon = previousTap && event.timeStamp - previousTap.timeStamp < DOUBLE_TAP_MS;
    const double = previousTap && soon && apart(previousTap, event) < 2 * TAP_SLACK && !aiming;
    previousTap = event;
    if (double) viewpoint.lift(null);
    else ontap(pointer(event, stage));
  }
</script>

<div class="star" bind:clientWidth={width} bind:clientHeight={height}>
  {#each tips as { tip, x, y, near } (tip)}
    <span class={["tip", { near }]} aria-hidden="true" style:translate="{x}px {y}px" data-name="S{tip}"></span>
  {/each}
  <canvas
    {@attach mount}
    onpointerdown={down}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={() => (dragging = false)}
    onpointerleave={() => onhover(null)}
    onwheel={takeOver}
  ></canvas>
  {#if spot}
    <Spots {names} {spot} {onpress} />
    {#if pointed}
      <Ripples spot={spot(pointed.cell)} colour={pointed.colour} />
    {/if}
    {#if cursor}
      {const marked = $derived(picture.marks.map((mark) => spot(mark.cell)))}
      {const { x, y } = $derived(tagBeside(spot(cursor), marked, width))}
      <span class="name figures" aria-hidden="true" style:left="{x}px" style:top="{y}px">{label(cursor)}</span>
    {/if}
  {/if}
</div>

<style>
  .star {
    position: relative;
    overflow: clip;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .tip {
    position: absolute;
    color: var(--muted);
    font-size: 0.7rem;
    font-weight: 600;
    opacity: 0.6;
    transform: translate(-50%, -50%);

    &::before {
      content: attr(data-name);
    }

    &.near {
      font-size: 0.8rem;
      opacity: 1;
    }
  }

  .name {
    position: absolute;
    padding: 1px 7px;
    border-radius: 8px;
    background: var(--text);
    color: var(--page);
    font-size: 0.75rem;
    font-weight: 600;
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
