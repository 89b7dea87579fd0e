<!-- @component A position to look at and move in: the star, the layers or both, with their tools. It fills its box. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { isShortcut } from "../../lib/device/keys";
  import "./star.css";
  import { compose, type Situation } from "../display/compose";
  import { Insight } from "../display/insight.svelte";
  import { MateQuestion } from "../display/mate.svelte";
  import { defenceText, matePicture, reasonsOf } from "../display/mate-reasons";
  import { Motion } from "../display/motion.svelte";
  import { cellsOf, type Pointed } from "../display/picture";
  import { type Pointer, Selection } from "../display/selection.svelte";
  import { preferences, Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { colourOf } from "../model/armies";
  import { type Army, type Cell, type MoveEffect, piecesOf, type View } from "../model/types";
  import { cellText, targetText, turnText } from "../model/words";
  import Corner from "./Corner.svelte";
  import Dock from "./Dock.svelte";
  import { cameraKey, pressKey } from "./keys";
  import Layers from "./Layers.svelte";
  import MateReasons from "./MateReasons.svelte";
  import Notices from "./Notices.svelte";
  import type Star from "./Star.svelte";
  import type { SurfaceProps } from "./surface";
  import Toolbar from "./Toolbar.svelte";

  /** How long the aim stays on the board after a move is made, so that the next thing drawn is the move itself. */
  const KEEP_AIM_MS = 300;

  interface Props {
    view: View;
    armies: Army[];
    /** The moves that may be made here now. */
    legal: readonly string[];
    /** The seat whose tip the star stands on. */
    base: number;
    /** The seat that "My army" and "Threats" are about. */
    viewer: number;
    /** Whether the last move is to be shown happening. */
    fresh: boolean;
    /** The paths of moves to point out, the best first. */
    advice?: Cell[][];
    /** The paths of moves to warn of. */
    danger?: Cell[][];
    /** Without aids, nothing is shown that would give the answer to a task away. */
    aids?: boolean;
    /** Whether threats are shown until this device's person chooses otherwise. */
    threatsAtFirst?: boolean;
    /** Where people play each other, threats have a switch of their own, and no move is judged while that is off. */
    amongPeople?: boolean;
    /** Something to read or answer, between the board and its bar. */
    card?: Snippet;
    /** What the other armies did before the last move. */
    earlier?: MoveEffect[];
    pointed?: Pointed | null;
    /** Whether the army that has just left did so because its time for the game ran out. */
    timeSpent?: boolean;
    prompt?: string;
    /** Whether others are waiting for a move from here. */
    awaited?: boolean;
    viewpoint?: Viewpoint;
    /** Buttons for the bar under the board. */
    actions?: Snippet<[cursor: Cell | null]>;
    /** The position before the last move. A mate that has removed its army can be explained only from there. */
    before?(): Promise<string>;
    onmove?(action: string): void;
    /** Makes the board a place to set pieces on: it takes Enter, and each tap that can mean only one cell. */
    onplace?(cell: Cell): void;
    onlook?(piece: Cell): void;
    /** Shows a cell to everyone. */
    onpoint?(cell: Cell): void;
  }

  const {
    view,
    armies,
    legal,
    base,
    viewer,
    fresh,
    advice = [],
    danger = [],
    aids = true,
    earlier = [],
    pointed = null,
    viewpoint = new Viewpoint(),
    ...props
  }: Props = $props();

  let keyboard: HTMLElement;
  let clicked = $state(false);
  let width = $state(0);
  let star = $state<Star>();
  let menu = $state<"colours" | "region" | "more" | null>(null);
  let hovered = $state<Cell | null>(null);
  let overChoice = $state(false);
  /** The cells that the camera turns to. */
  let focused = $state.raw<Cell[]>([]);
  let aimed = $state.raw<{ position: string; drawn: Pick<SurfaceProps, "picture" | "cursor" | "names"> } | null>(null);
  const motion = new Motion();
  const id = $props.id();

  const position = $derived(view.position);
  // Each move brings new copies of the tips and the armies, which must not paint the glass again.
  const seating = $derived(view.tips.map((tip, seat) => [tip, colourOf(armies, seat)]).join());
  const homes = $derived.by(() => {
    void seating;
    return untrack(() => new Map(view.tips.map((tip, seat) => [tip, colourOf(armies, seat)])));
  });
  const own = $derived(view.tips[viewer] ?? 1);
  const inView = $derived(
    piecesOf(view)
      .filter(({ cell, seat }) => viewpoint.inRegion(cell) && viewpoint.presence[seat] !== "hidden")
      .map(({ cell }) => cell),
  );
  const selection: Selection = new Selection(() => ({
    view,
    legal,
    pieces: inView,
    inspection: insight.inspection,
    confirm: preferences.confirm.value,
    move,
  }));
  const cursor = $derived(hovered ?? selection.cursor);
  const threatSwitch = $derived(props.amongPeople ? preferences.threatsAmongPeople : preferences.threats);
  const warns = $derived(aids && (threatSwitch.value ?? props.threatsAtFirst ?? false));
  // Beside a move that is warned of, the threats would name another attacker for the same piece.
  const isWatching = $derived(warns && !danger.length && !props.onplace);
  const watched = $derived(isWatching && !view.outcome && !view.out.includes(viewer) ? viewer : null);
  const focus = $derived(preferences.focus.value && !props.onplace);
  const { piece, targets, movable } = $derived(selection);
  const vacant = $derived(cursor && !(cursor in view.board) && !selection.isTarget(cursor) ? cursor : null);
  const moved = $derived(focus && view.last_move && view.last_move.to in view.board ? view.last_move.to : null);
  const insight: Insight = new Insight(() => ({
    position,
    watched,
    piece: props.onplace ? null : (selection.piece ?? moved),
    cell: () => (props.onplace ? null : vacant),
  }));
  const situation: Situation = $derived({
    ...{ view, armies, viewer, viewpoint, aids, focus, advice, danger, earlier, pointed },
    ...{ piece, targets, movable, cursor },
    judges: props.amongPeople ? warns : aids,
    threats: insight.threats,
    inspection: insight.inspection,
    control: insight.control(cursor, vacant !== null),
  });
  const why = new MateQuestion(() => ({
    view,
    before: props.before,
    onshown() {
      selection.clear();
      viewpoint.lift(null);
    },
  }));
  const mate = $derived(why.report);
  const reasons = $derived(mate ? reasonsOf(mate, armies) : []);
  const shownReasons = $derived(reasons.filter((_, index) => why.chosen === null || index === why.chosen));
  const picture = $derived(mate ? matePicture(mate, shownReasons, armies, viewpoint) : compose(situation));
  const names = $derived(
    new Map([
      ...inView.map((cell) => [cell, cellText(view, armies, cell)] as const),
      ...(selection.movable ? selection.targets : []).map((cell) => [cell, targetText(view, armies, cell)] as const),
    ]),
  );
  const handlers = { ontap, onhover, onpress };
  const drawn = $derived(aimed?.position === position ? aimed.drawn : { picture, cursor, names });
  // What is spread changes as one. So the flight, which changes with each frame, and the homes are given apart.
  const surface = $derived({ ...drawn, viewpoint, pointed, ...handlers });

  /** Pick a piece and aim it, so that only the last tap is left to do. */
  export function suggest(path: Cell[]): void {
    selection.clear();
    for (const cell of [path[0], path.at(-1)]) if (cell) selection.visit(cell);
  }

  $effect(() => {
    void position;
    untrack(() => {
      selection.refresh();
      why.close();
      hovered = aimed = null;
      motion.follow(view.last_move, armies, fresh);
    });
  });

  $effect(() => {
    if (!aimed) return;
    const timer = setTimeout(() => (aimed = null), KEEP_AIM_MS);
    return () => clearTimeout(timer);
  });

  // The camera turns once all is known, and not for an aim: either would move a target from under the finger.
  $effect(() => {
    if (mate) focused = why.chosen === null ? [mate.king, ...mate.flights.map(({ cell }) => cell)] : cellsOf(picture);
    else if (!focus || (!piece && !view.last_move)) focused = [];
    else if (!insight.pending) focused = cellsOf(compose({ ...situation, cursor: piece, control: insight.inspection }));
  });

  // Where people share a device, "My army" goes round with the turn.
  $effect(() => {
    const tip = own;
    untrack(() => viewpoint.camera.tip !== null && viewpoint.lookAt(tip));
  });

  $effect(() => {
    if (selection.piece) props.onlook?.(selection.piece);
  });

  function move(action: string): void {
    aimed = { position, drawn };
    props.onmove?.(action);
  }

  function ontap(pointer: Pointer) {
    menu = hovered = null;
    if (mate) return;
    const [only, ...others] = pointer.under;
    if (props.onplace && only && !others.length) props.onplace(only);
    else selection.tap(pointer);
  }

  function onhover(pointer: Pointer | null) {
    const [first, ...others] = pointer && !mate ? selection.meant(pointer) : [];
    overChoice = first !== undefined;
    hovered = first && !others.length && selection.isTarget(first) ? first : null;
  }

  function onpress(cell: Cell) {
    if (cell === selection.aim) selection.confirm();
    else selection.visit(cell);
  }

  /** The board takes the keyboard as one control, so that a screen reader hands it every key. */
  function listen(element: HTMLElement) {
    element.tabIndex = 0;
    element.onkeydown = (event) => {
      clicked = false;
      if (isShortcut(event) || mate) return;
      const nudge = cameraKey(event);
      if (nudge) star?.nudge(...nudge);
      else if (event.key === "Home") viewpoint.lift(null);
      else if (event.key === "Enter" && props.onplace && selection.cursor) props.onplace(selection.cursor);
      else if (!pressKey(event, selection, `S${own}.000`)) return;
      menu = hovered = null;
      event.preventDefault();
    };
  }

  /** After a click the keys go on from the clicked cell. A screen reader's click has no count, and keeps its place. */
  function takeKeys({ detail }: MouseEvent) {
    if (!detail) return;
    clicked = true;
    keyboard.focus({ preventScroll: true });
  }
</script>

<div class="box" bind:clientWidth={width}>
  <section class="board" aria-label={t("board")}>
    <Toolbar
      {viewpoint}
      {armies}
      tips={view.tips}
      rules={view.rules}
      {own}
      threats={aids ? warns : null}
      onthreats={() => (threatSwitch.value = !warns)}
      roomy={width > 820}
      bind:menu
    />
    <div
      class={["views", { overChoice, flat: viewpoint.layout !== "star" }]}
      {@attach (views) => views.addEventListener("click", takeKeys)}
    >
      <div
        class={["keyboard", { clicked }]}
        role="application"
        aria-label={t("board.keys")}
        aria-describedby={id}
        bind:this={keyboard}
        {@attach listen}
      ></div>
      <p {id} hidden>{t("key.pieces")} {t("key.targets")} {t("key.enter")} {t("key.arrows")} {t("key.layers")}</p>
      {#if viewpoint.layout !== "layers"}
        {#await import("./Star.svelte")}
          <div></div>
        {:then { default: Folded }}
          <Folded
            bind:this={star}
            {...surface}
            {homes}
            flight={motion.flight}
            base={view.tips[base] ?? 1}
            aiming={selection.aim !== null}
            focus={focused}
            close={mate !== null}
          />
        {:catch}
          <Layers {...surface} {homes} flight={motion.flight} />
        {/await}
      {/if}
      {#if viewpoint.layout !== "star"}
        <Layers {...surface} {homes} flight={motion.flight} />
      {/if}
    </div>
    <Notices
      {view}
      {armies}
      losses={earlier.filter(({ captured }) => captured?.seat === viewer)}
      {pointed}
      timeSpent={props.timeSpent}
      beside={viewpoint.layout === "star"}
    />
    <Corner {viewpoint} cursor={selection.cursor} onpoint={props.onpoint} />
    {#if mate}
      <MateReasons {reasons} defence={defenceText(mate)} {armies} bind:chosen={why.chosen} onclose={why.close} />
    {:else}
      <div class="card-area">{@render props.card?.()}</div>
      <Dock
        {situation}
        {selection}
        prompt={props.prompt ?? (legal.length ? turnText() : view.last_move ? t("dock.look") : "")}
        awaited={props.awaited ?? false}
        onreplay={(move) => motion.fly(move, armies)}
        onwhy={why.possible ? why.ask : undefined}
        actions={props.actions}
      />
    {/if}
  </section>
</div>

<style>
  .box {
    container: board / size;
    width: 100%;
    height: 100%;
  }

  .board {
    display: grid;
    grid-template: "tools" auto "notices" auto "views" minmax(0, 1fr) "card" auto "dock" auto / minmax(0, 1fr);
    height: 100%;
    padding-top: 4px;
    border-radius: inherit;
    background: radial-gradient(closest-side, var(--star-glow) 20%, var(--star-backdrop) 125%);
    user-select: none;
  }

  .views {
    position: relative;
    display: grid;
    grid-area: views;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);

    &.overChoice {
      cursor: pointer;
    }

    /* The layers fill their box to its corners, so the corner's buttons get a strip of their own. */
    &.flat {
      padding-bottom: calc(var(--target) + 6px);
    }

    @container board (aspect-ratio > 1) {
      grid-auto-flow: column;

      &.flat {
        padding: 0 calc(var(--target) + 12px) 0 0;
      }
    }
  }

  .card-area {
    grid-area: card;
    justify-self: center;
    width: min(100% - 12px, 480px);
  }

  .keyboard {
    position: absolute;
    inset: 4px;
    border-radius: var(--radius);
    outline-offset: -2px;
    pointer-events: none;

    &.clicked {
      outline: none;
    }
  }

  @container board (aspect-ratio > 1.25) and (width >= 480px) and (270px <= height < 480px) {
    .board {
      grid-template: "tools notices" auto "tools views" minmax(0, 1fr) "tools card" auto "tools dock" auto / auto minmax(
          0,
          1fr
        );
    }
  }
</style>
