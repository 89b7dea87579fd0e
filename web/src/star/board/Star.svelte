<!-- @component The folded star in three dimensions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { isDark } from "../../lib/ui/theme.svelte";
  import { preferences } from "../display/sight.svelte";
  import { pointerAt, tagBeside } from "../display/spot";
  import { label } from "../model/geometry";
  import type { Cell } from "../model/types";
  import type { Pose } from "../scene/rig";
  import { Stage } from "../scene/stage";
  import Beacon from "./Beacon.svelte";
  import Spots from "./Spots.svelte";
  import type { SurfaceProps } from "./surface";

  const TAP_SLACK = 9;
  const DOUBLE_TAP_MS = 320;
  const JOURNEY_MS = 550;

  interface Props extends SurfaceProps {
    base: number;
    /** Whether the cursor is on a move that waits for a second tap. */
    aiming: boolean;
  }

  const { picture, flight, sight, cursor, pointed, names, base, homes, aiming, ontap, onhover, onpress }: Props =
    $props();

  let stage = $state.raw<Stage>();
  let width = $state(0);
  let height = $state(0);
  let dragging = $state(false);
  let frames = $state(0);
  let journey = $state.raw<{ from: Pose; to: Pose } | null>(null);
  const travelled = new Tween(1, { easing: cubicInOut });
  const lifted = new Tween(0, { easing: cubicInOut });
  let press: PointerEvent | null = null;
  let previousTap: PointerEvent | null = null;

  /** Made anew with each frame, and absent while the camera is moving. */
  const spot = $derived.by(() => {
    const ready = stage;
    return ready && frames && !dragging && travelled.current === 1 ? (cell: Cell) => ready.spot(cell) : null;
  });

  const tips = $derived(frames && stage ? stage.lens.tipLabels() : []);

  export function nudge(right: number, up: number, zoom: number): void {
    stage?.rig.nudge(right, up, zoom);
    takeOver();
  }

  /** A hand on the camera ends its journey. */
  function takeOver() {
    journey = null;
    sight.turned = true;
  }

  function mount(canvas: HTMLCanvasElement) {
    let made: Stage;
    try {
      made = new Stage(canvas, () => frames++);
    } catch {
      sight.webgl = false;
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
    stage?.dress({ base, homes, symbols: preferences.symbols.value });
  });
  $effect(() => stage?.show(picture));
  $effect(() => stage?.fly(flight));
  $effect(() => stage?.lift(sight.region, lifted.current));

  $effect(() => {
    if (!stage) return;
    const trip = { from: stage.rig.pose, to: stage.poseFor(sight.camera.tip, sight.region) };
    untrack(() => {
      const duration = prefersReducedMotion.current ? 0 : frames ? JOURNEY_MS : 2 * JOURNEY_MS;
      journey = trip;
      for (const tween of [travelled, lifted]) {
        tween.set(0, { duration: 0 });
        tween.set(1, { duration });
      }
    });
  });
  $effect(() => {
    if (journey) stage?.rig.between(journey.from, journey.to, travelled.current);
  });

  // Keys and arrows can lead to a cell that a close view leaves out.
  $effect(() => {
    const cell = cursor;
    untrack(() => {
      const { x = 0, y = 0 } = (cell && spot?.(cell)) || {};
      if (x < 0 || y < 0 || x > width || y > height) sight.lift(null);
    });
  });

  function pointer({ offsetX: x, offsetY: y, pointerType }: PointerEvent, ready: Stage) {
    return pointerAt(x, y, pointerType === "mouse", (cell) => ready.spot(cell), ready.lens.cellsUnder(x, y));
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
    if (double) sight.lift(null);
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
      <Beacon spot={spot(pointed.cell)} colour={pointed.colour} />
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
