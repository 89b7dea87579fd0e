<!-- @component A race as pen on squared paper, and the ways to drive in it. -->
<script lang="ts">
  import Pointer from "@lucide/svelte/icons/pointer";
  import { type Snippet, untrack } from "svelte";
  import { isShortcut, isTyping } from "../../lib/device/keys";
  import { Resource } from "../../lib/resource.svelte";
  import type { BoardProps } from "../../table/board-ui";
  import { t, tOn } from "../locales";
  import { PAPER } from "../model/paper";
  import { doomed, pointsOn } from "../model/services";
  import { boxOf, nameOf, paperOf } from "../model/track";
  import type { Choice, Effect, Options, View } from "../model/types";
  import { contains, distance, least, minus, type Point, plus, same } from "../model/vector";
  import { Camera } from "../paper/camera.svelte";
  import Note from "../paper/Note.svelte";
  import PencilLine from "../paper/PencilLine.svelte";
  import Sheet from "../paper/Sheet.svelte";
  import TrackDrawing from "../paper/TrackDrawing.svelte";
  import TrackPoints from "../paper/TrackPoints.svelte";
  import ViewButtons from "../paper/ViewButtons.svelte";
  import CarDrawing from "./CarDrawing.svelte";
  import ChoicesDrawing from "./ChoicesDrawing.svelte";
  import Dock from "./Dock.svelte";
  import { type Driver, driversOf, seatInFocus } from "./drivers";
  import { Framing } from "./framing.svelte";
  import { ghostOf } from "./ghost.svelte";
  import { stepOfKey } from "./keys";
  import Minimap from "./Minimap.svelte";
  import PointerDrawing from "./PointerDrawing.svelte";
  import { pointOf } from "./pointing";
  import { practising, showVectors, warnOfCrashes } from "./settings";
  import TrailDrawing from "./TrailDrawing.svelte";
  import { brakingFrom } from "./trail";
  import { Turn, trafficOf } from "./turn.svelte";
  import VectorsDrawing from "./VectorsDrawing.svelte";
  import WayBackDrawing from "./WayBackDrawing.svelte";

  interface Props extends BoardProps<Options, View, Effect> {
    /** Draws under the cars. */
    children?: Snippet;
  }

  const { scene, play, point: show, pointed, lookOnly, children }: Props = $props();
  /** What the dock covers of the paper, in pixels, across its narrow side. */
  const DOCK = 172;
  /** On a lower board, a dock at the side reaches the buttons in the corner. */
  const TALL = 460;
  const TAP_REACH = 26;
  const HINTED_MOVES = 4;
  const POINTING_MARGIN = 30;

  // A table's options never change, though each answer of the server brings a new copy of them.
  const tableId = $derived(scene.tableId);
  const options = $derived.by(() => {
    void tableId;
    return untrack(() => scene.options);
  });
  const track = $derived(options.track);
  const paper = $derived(paperOf(track));
  const drivers = $derived(driversOf(scene));
  const mover = $derived(drivers[scene.toMove ?? -1]);
  const followed = $derived(drivers[seatInFocus(scene)] as Driver);
  const practice = $derived(options.practice || (practising.value && !!tableId));
  const docked = $derived(!!mover && !lookOnly && drivers.some((driver) => driver.mine));

  // A quick hand can make its move while the last one, which the socket has already shown, still awaits its answer.
  let lastPlay = Promise.resolve(true);
  const playNext = (action: string) => (lastPlay = lastPlay.then(() => play(action)));

  // What is aimed at must outlast an update that is no move, such as a line of chat.
  const moment = $derived(JSON.stringify([scene.moves.length, scene.toMove, scene.legal, scene.state.choices]));
  const turn = $derived.by(() => {
    void moment;
    return untrack(() => new Turn(scene, playNext));
  });
  const hidden = $derived(practice && scene.state.round > 0);

  const camera = new Camera();
  const sideways = $derived(camera.width > 1.15 * camera.height);
  $effect.pre(() => {
    camera.covered = !docked ? [0, 0] : sideways ? [DOCK, 0] : [0, DOCK];
  });

  const whole = $derived(boxOf(track, 1.2));
  const shownByOther = $derived(pointOf(paper, pointed?.place, boxOf(track, POINTING_MARGIN)));
  const pointedAt = $derived(
    shownByOther && !untrack(() => contains(camera.visible, paper.place(shownByOther))) ? shownByOther : null,
  );
  let tapped = $derived.by((): Point | null => {
    void turn;
    return null;
  });
  const framing = new Framing(
    camera,
    () => whole,
    () => {
      if (pointedAt) return [paper.place(pointedAt)];
      const { choices } = turn;
      return untrack(() => (mover ? (lookAhead(followed) ?? choices.map((choice) => choice.to)) : []).map(paper.place));
    },
  );
  const allInView = $derived(camera.scale <= camera.scaleFor(whole) * 1.1);

  function lookAhead({ car: { point, velocity } }: Driver): Point[] | null {
    if (!point) return null;
    const main = plus(point, velocity);
    return [
      point,
      ...paper.steps.map((step) => plus(main, step)),
      ...brakingFrom(paper, main, velocity, options.neighbours),
    ];
  }

  const road = new Resource((signal) => pointsOn(track, options.touch, signal));
  const ghost = ghostOf(
    () => scene,
    () => options,
  );
  const ghostStops = $derived(scene.state.round ? ghost.stops.slice(0, followed.car.moves + 1) : []);

  const warning = $derived(warnOfCrashes.value && scene.helpAllowed);
  const doomedPoints = new Resource((signal) => {
    const cars = warning && turn.open ? untrack(() => trafficOf(scene)) : null;
    return cars && doomed(options, cars, signal);
  });
  $effect(() => {
    turn.doomed = doomedPoints.value?.points ?? [];
  });

  function choiceNear(place: Point | null) {
    if (!place || hidden || !turn.open) return undefined;
    const gap = (choice: Choice) => distance(paper.place(choice.to), place);
    const nearest = least(turn.choices, gap);
    return nearest && gap(nearest) <= Math.max(0.75, TAP_REACH / camera.scale) ? nearest : undefined;
  }

  function tap(place: Point) {
    const choice = choiceNear(place);
    tapped = choice?.to ?? paper.pointAt(place);
    if (!hidden) turn.pick(choice);
  }

  function showTapped() {
    show?.(String(tapped));
    tapped = null;
  }

  function onkeydown(event: KeyboardEvent) {
    if (!turn.open || hidden || event.repeat || isShortcut(event) || isTyping(event)) return;
    // On the grid the keys only go forwards and back through the start points.
    const [step, main] = [stepOfKey(scene.state.round ? paper : PAPER.square, event.code), turn.choices[0]?.to];
    const onControl = !!(event.target as Element).closest?.("button, a, summary");
    if (step && scene.state.round === 0) {
      if (step[0] || step[1]) turn.cycle((step[0] || step[1]) > 0 ? 1 : -1);
      else turn.pick(turn.chosen ?? turn.choices[0]);
    } else if (step && main) turn.pick(turn.at(plus(main, paper.upright(step))));
    else if (event.key === "Enter" && turn.chosen && (!onControl || event.code === "NumpadEnter")) turn.confirm();
    else if (event.key === "Escape" && turn.chosen) turn.pick(undefined);
    else return;
    // Without Num Lock these keys are also arrows, which the table would take for steps through its history.
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<div
  class="board"
  data-moves={scene.moves.length}
  style:--corner-taken="{camera.height < TALL ? camera.covered[0] : 0}px"
>
  <Sheet
    {paper}
    {camera}
    label={tOn(paper, "board", { name: nameOf(track) })}
    cursor={turn.hovered ? "pointer" : "grab"}
    handlers={{
      tap,
      hover: (point) => (turn.hovered = choiceNear(point) ?? null),
      moved: () => framing.moved(),
    }}
  >
    <TrackDrawing {track} due={followed.car.due} entrances={options.off_track === "entrances"} />
    <TrackPoints runs={road.value ?? []} within={camera.visible} />
    {#if followed.car.outside && followed.car.status === "racing"}
      <WayBackDrawing way={followed.car.outside} {track} />
    {/if}
    {@render children?.()}
    {#if ghostStops.length}
      {const at = $derived(ghostStops.at(-1) as Point)}
      <g class="ghost">
        <PencilLine points={ghostStops} colour="var(--pencil)" />
        <CarDrawing {at} ink="var(--pencil)" mark="•" hollow glide={scene.fresh} />
        {#if !same(at, followed.car.point ?? at)}
          <Note at={plus(paper.place(at), [0, 0.9])} text={t("ghost")} colour="var(--pencil)" size={0.85} />
        {/if}
      </g>
    {/if}
    {#each drivers as driver (driver.seat)}
      <TrailDrawing
        {driver}
        fresh={scene.fresh && scene.moves.at(-1)?.seat === driver.seat}
        faint={!!mover && driver !== followed && drivers.length > 2}
      />
    {/each}
    <PencilLine points={turn.hinted.slice(0, HINTED_MOVES + 1)} />
    {#each drivers as { seat, car, ink, mark } (seat)}
      {#if car.point}
        {const toMove = $derived(seat === scene.toMove)}
        <CarDrawing at={car.point} {ink} {mark} {toMove} hollow={car.status !== "racing"} glide={scene.fresh} />
      {/if}
    {/each}
    {#if mover && !hidden}
      <ChoicesDrawing {turn} driver={mover} neighbours={options.neighbours} />
      {#if showVectors.value && mover.car.point}
        {const point = $derived(mover.car.point)}
        {const velocity = $derived(mover.car.velocity)}
        <VectorsDrawing from={point} before={velocity} after={turn.shown ? minus(turn.shown.to, point) : velocity} />
      {/if}
    {/if}
    {#if show && tapped}
      <circle class="tapped" cx={paper.place(tapped)[0]} cy={paper.place(tapped)[1]} r="0.5" />
    {/if}
    {#if pointed && shownByOther}
      <PointerDrawing at={shownByOther} ink="var(--{pointed.colour})" />
    {/if}
  </Sheet>
  {#if show && tapped}
    <button type="button" class="button small show" onclick={showTapped}><Pointer size={18} />{t("point")}</button>
  {/if}
  {#if !allInView}
    <Minimap {track} {drivers} visible={camera.visible} />
  {/if}
  <ViewButtons onzoom={framing.zoom} onwhole={framing.toggleOverview} whole={framing.overview} />
  {#if mover && docked}
    <Dock {scene} {turn} {mover} {followed} {practice} {sideways} />
  {/if}
</div>

<style>
  .board {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    container-type: size;
  }

  .tapped {
    stroke: var(--pencil);
    stroke-dasharray: 0.15 0.2;
    stroke-width: calc(1.5 * var(--px));
  }

  .show {
    position: absolute;
    top: 56px;
    right: calc(8px + var(--corner-taken, 0px));
    padding-inline: 10px;
  }
</style>
