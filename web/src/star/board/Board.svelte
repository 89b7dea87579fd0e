<!-- @component A position to look at and move in: the star, the layers or both, with their tools. It fills its box. -->
<script lang="ts">
  import Scan from "@lucide/svelte/icons/scan";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import { type Snippet, untrack } from "svelte";
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import "../star.css";
  import { type Threats, threatsTo } from "../api";
  import { trackOf } from "../geometry";
  import { t } from "../locales";
  import { type Army, type Cell, piecesOf, type View } from "../types";
  import { cellText, lastMoveText, notices, targetText } from "../words";
  import Dock from "./Dock.svelte";
  import { cameraKey, pressKey } from "./keys";
  import Layers from "./Layers.svelte";
  import { colourOf, compose, type Flight } from "./picture";
  import type Star from "./Star.svelte";
  import { type Pointer, Selection } from "./selection.svelte";
  import { preferences, Sight } from "./sight.svelte";
  import Toolbar from "./Toolbar.svelte";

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
    prompt?: string;
    sight?: Sight;
    /** Buttons for the bar under the board. */
    actions?: Snippet;
    onmove?(action: string): void;
    /** Makes the board a place to set pieces on. */
    onplace?(cell: Cell): void;
    onlook?(piece: Cell): void;
  }

  const { view, armies, legal, base, viewer, fresh, advice = [], sight = new Sight(), ...props }: Props = $props();

  let keyboard: HTMLElement;
  let clicked = $state(false);
  let width = $state(0);
  let star = $state<Star>();
  let menu = $state<"colours" | "region" | "more" | null>(null);
  let hovered = $state<Cell | null>(null);
  let threats = $state.raw<Threats | null>(null);
  let flying = $state.raw<Omit<Flight, "progress"> | null>(null);
  const progress = new Tween(1, { easing: cubicInOut });
  const id = $props.id();

  const position = $derived(view.position);
  const homes = $derived(new Map(view.tips.map((tip, seat) => [tip, colourOf(armies, seat)])));
  const own = $derived(view.tips[viewer] ?? 1);
  const inSight = $derived(
    piecesOf(view)
      .filter(({ cell, seat }) => sight.inRegion(cell) && sight.presence[seat] !== "hidden")
      .map(({ cell }) => cell),
  );
  const selection = new Selection(() => ({
    view,
    legal,
    pieces: inSight,
    confirm: preferences.confirm.value,
    move: (action) => props.onmove?.(action),
  }));
  const cursor = $derived(hovered ?? selection.cursor);
  const picture = $derived.by(() => {
    const { piece, movable } = selection;
    return compose({
      view,
      armies,
      piece,
      movable,
      cursor,
      threats,
      advice,
      presence: sight.presence,
      region: sight.region,
    });
  });
  const names = $derived(
    new Map([
      ...inSight.map((cell) => [cell, cellText(view, armies, cell)] as const),
      ...(selection.movable ? selection.targets : []).map((cell) => [cell, targetText(view, armies, cell)] as const),
    ]),
  );
  const flight = $derived(flying && progress.current < 1 ? { ...flying, progress: progress.current } : null);
  const surface = $derived({ picture, flight, sight, cursor, names, homes, ontap, onhover, onpress });

  $effect(() => {
    void position;
    untrack(() => {
      selection.clear();
      hovered = null;
      takeOff();
    });
  });

  $effect(() => {
    if (selection.piece) props.onlook?.(selection.piece);
  });

  const watched = $derived(
    preferences.threats.value && !props.onplace && !view.outcome && !view.out.includes(viewer) ? viewer : null,
  );
  $effect(() => {
    threats = null;
    if (watched === null) return;
    const request = new AbortController();
    // The overlay is an extra: without an answer the board is still right.
    threatsTo(watched, position, request.signal).then(
      (answer) => (threats = answer),
      () => {},
    );
    return () => request.abort();
  });

  function takeOff() {
    const move = view.last_move;
    const landed = flying?.track.from === move?.from && flying?.track.to === move?.to;
    if (!move || landed) return;
    const prey = move.captured && {
      cell: move.to,
      kind: move.captured.piece,
      colour: colourOf(armies, move.captured.seat),
      opacity: 1,
    };
    flying = { track: trackOf(move.path), prey };
    const animated = fresh && !prefersReducedMotion.current;
    progress.set(animated ? 0 : 1, { duration: 0 });
    if (animated) progress.set(1, { duration: 350 + 70 * move.path.length });
  }

  function ontap(pointer: Pointer) {
    menu = hovered = null;
    const [only, ...others] = pointer.under;
    if (props.onplace && only && !others.length) props.onplace(only);
    else selection.tap(pointer);
  }

  function onhover(pointer: Pointer | null) {
    const meant = pointer && selection.movable ? selection.meant(pointer) : [];
    hovered = meant.length === 1 && meant[0] && selection.targets.includes(meant[0]) ? meant[0] : null;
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
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const nudge = cameraKey(event);
      if (nudge) star?.nudge(...nudge);
      else if (event.key === "Home") sight.lift(null);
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

{#snippet placing()}
  {#if selection.cursor}
    {const cell = $derived(selection.cursor)}
    <button type="button" class="button primary" onclick={() => props.onplace?.(cell)}>{t("dock.place")}</button>
  {/if}
{/snippet}

<div class="box" bind:clientWidth={width}>
  <section class="board" aria-label={t("board")}>
    <Toolbar {sight} {armies} tips={view.tips} {own} roomy={width > 820} bind:menu />
    <div class="views" {@attach (views) => views.addEventListener("click", takeKeys)}>
      <div
        class={["keyboard", { clicked }]}
        role="application"
        aria-label={t("board.keys")}
        aria-describedby={id}
        bind:this={keyboard}
        {@attach listen}
      ></div>
      <p {id} hidden>{t("key.pieces")} {t("key.targets")} {t("key.enter")} {t("key.arrows")} {t("key.layers")}</p>
      {#if sight.layout !== "layers"}
        {#await import("./Star.svelte")}
          <div></div>
        {:then { default: Folded }}
          <Folded bind:this={star} {...surface} base={view.tips[base] ?? 1} aiming={selection.aim !== null} />
        {:catch}
          <Layers {...surface} />
        {/await}
      {/if}
      {#if sight.layout !== "star"}
        <Layers {...surface} />
      {/if}
    </div>
    <div class={["notices", { beside: sight.layout === "star" }]} role="status">
      <span class="visually-hidden">{lastMoveText(view, armies)}</span>
      {#each notices(view, armies) as { text, urgent }, index (index)}
        <p class={["notice", { warning: urgent }]}>{text}</p>
      {/each}
    </div>
    <div class="corner">
      {#if sight.region !== null || (sight.layout !== "layers" && (sight.turned || sight.camera.tip !== null))}
        <button
          type="button"
          class="button icon"
          aria-label={t("tool.whole")}
          title={t("tool.whole")}
          onclick={() => sight.lift(null)}
        >
          <Scan size={20} />
        </button>
      {/if}
      {#if sight.layout !== "star"}
        <button
          type="button"
          class="button icon"
          aria-label={t("tool.enlarge")}
          title={t("tool.enlarge")}
          aria-pressed={sight.enlarged}
          onclick={() => (sight.enlarged = !sight.enlarged)}
        >
          <ZoomIn size={20} />
        </button>
      {/if}
    </div>
    <Dock
      {view}
      {armies}
      {selection}
      prompt={props.prompt ?? t(legal.length ? "dock.yours" : "dock.look")}
      risky={threats?.risky[selection.piece ?? ""]?.includes(selection.aim ?? "") ?? false}
      actions={props.onplace ? placing : props.actions}
    />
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
    grid-template: "tools" auto "notices" auto "views" minmax(0, 1fr) "dock" auto / minmax(0, 1fr);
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

    @container board (aspect-ratio > 1) {
      grid-auto-flow: column;
    }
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

  .notices {
    z-index: 1;
    display: grid;
    grid-area: notices;
    justify-items: center;
    padding-inline: 6px;
    pointer-events: none;

    /* Beside a lone star there is room, so that it need not move. */
    @container board (aspect-ratio > 1.1) {
      &.beside {
        grid-area: views;
        place-self: start;
        justify-items: start;
        max-width: calc(50% - 8cqh);
      }
    }
  }

  .notice {
    margin-top: 3px;
    padding: 4px 10px;
    font-size: 0.8rem;
    line-height: 1.3;
  }

  .corner {
    z-index: 1;
    display: flex;
    grid-area: views;
    place-self: end;
    gap: 6px;
    padding: 6px 16px;
  }

  @container board (aspect-ratio > 1.25) and (height < 480px) {
    .board {
      grid-template: "tools notices" auto "tools views" minmax(0, 1fr) "tools dock" auto / auto minmax(0, 1fr);
    }
  }
</style>
