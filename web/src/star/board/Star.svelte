<!-- @component The folded star in three dimensions. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import { Vector2 } from "three";
  import { isDark } from "../../lib/ui/theme.svelte";
  import { cellsOf } from "../display/picture";
  import { pointerAt, tagBeside } from "../display/spot";
  import { preferences } from "../display/viewpoint.svelte";
  import { label } from "../model/geometry";
  import type { Cell } from "../model/types";
  import type { Pose } from "../scene/framing";
  import { lensFor } from "../scene/rig";
  import { LIFT, Stage } from "../scene/stage";
  import { Views } from "../scene/views";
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
    /** The cells that the camera turns to, while it has not been sent elsewhere. */
    focus: Cell[];
    /** Whether those are a mate's, which are seen from close by and may leave some lines out. */
    close: boolean;
  }

  const {
    picture,
    flight,
    viewpoint,
    cursor,
    pointed,
    names,
    base,
    homes,
    aiming,
    focus,
    close,
    ontap,
    onhover,
    onpress,
  }: Props = $props();

  let stage = $state.raw<Stage>();
  let width = $state(0);
  let height = $state(0);
  let dragging = $state(false);
  let frames = $state(0);
  /** Where the camera set out from, unless a hand has moved it since. */
  let departure = $state.raw<Pose | null>(null);
  const travelled = new Tween(1, { easing: cubicInOut });
  const lifted = new Tween(0, { easing: cubicInOut });
  let press: PointerEvent | null = null;
  let previousTap: PointerEvent | null = null;

  /** Made anew with each frame, and absent while the camera is moving. */
  const spot = $derived.by(() => {
    const ready = stage;
    return ready && frames && !dragging && travelled.current === 1 ? (cell: Cell) => ready.layout.spot(cell) : null;
  });

  const tips = $derived(frames && stage ? stage.projection.tipLabels() : []);

  // The props are new objects with every move, and only a change in their content is to move the camera.
  const seating = $derived([base, ...homes.keys()].join());
  const focused = $derived(focus.join());
  const views = $derived.by(() => {
    void seating;
    return untrack(() => new Views(base, [...homes.keys()]));
  });
  /** Cells that came to matter later, and that the view left out. */
  let missed = $derived.by((): Cell[] => {
    void focused;
    return [];
  });
  const destination = $derived.by(() => {
    const lens = lensFor(new Vector2(width || 1, height || 1));
    if (viewpoint.camera.tip !== null) return views.closeTo(viewpoint.camera.tip, 0.58, 2.6);
    if (viewpoint.region !== null) return views.closeTo(viewpoint.region, 0.5 + LIFT, 1.85);
    return focused ? views.focus(focused.split(","), missed, close, lens) : views.whole(lens);
  });

  export function nudge(right: number, up: number, zoom: number): void {
    stage?.rig.nudge(right, up, zoom);
    takeOver();
  }

  /** Moving the camera by hand ends its transition. */
  function takeOver() {
    departure = null;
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
    stage?.setLook({ views, homes, symbols: preferences.symbols.value, still: prefersReducedMotion.current });
  });
  $effect(() => stage?.show(picture));
  $effect(() => stage?.fly(flight));
  $effect(() => stage?.lift(viewpoint.region, lifted.current));

  $effect(() => {
    void [viewpoint.camera, views, missed];
    const rig = stage?.rig;
    untrack(() => {
      if (!rig) return;
      if (!frames) {
        // A still picture of the star looks flat. Swinging into place shows at once that it is a body.
        rig.pose = destination;
        rig.nudge(0.9, -0.25, 1.12);
      }
      departure = rig.pose;
      viewpoint.turned = false;
      restart(travelled);
    });
  });
  $effect(() => {
    void viewpoint.region;
    untrack(() => restart(lifted));
  });
  $effect(() => {
    if (departure) stage?.rig.between(departure, destination, travelled.current);
  });

  // Keys and arrows can lead to a cell that a close view leaves out, and in focus a line can start outside it.
  $effect(() => {
    const cells = [...(cursor ? [cursor] : []), ...(focused && !close ? cellsOf(picture) : [])];
    untrack(() => {
      const outside = cells.filter((cell) => {
        const { x = 0, y = 0 } = spot?.(cell) ?? {};
        return x < 0 || y < 0 || x > width || y > height;
      });
      const isFocused = focused && departure && viewpoint.camera.tip === null && viewpoint.region === null;
      if (isFocused && outside.length) missed = [...missed, ...outside];
      else if (cursor && outside.includes(cursor)) viewpoint.lift(null);
    });
  });

  function restart(tween: Tween<number>) {
    tween.set(0, { duration: 0 });
    tween.set(1, { duration: prefersReducedMotion.current ? 0 : frames ? TRANSITION_MS : 2 * TRANSITION_MS });
  }

  function pointer({ offsetX: x, offsetY: y, pointerType }: PointerEvent, ready: Stage) {
    return pointerAt(
      x,
      y,
      pointerType === "mouse",
      (cell) => ready.layout.spot(cell),
      ready.projection.cellsUnder(x, y),
    );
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
      {const marked = $derived(cellsOf(picture).map(spot))}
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
