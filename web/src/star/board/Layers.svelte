<!-- @component The cube as eight flat boards. It needs no WebGL. -->
<script lang="ts">
  import { pointerAt } from "../display/spot";
  import { t } from "../locales";
  import { along, CELLS, cellAt, coordinates, isInLayers, middle, tipOf } from "../model/geometry";
  import { type Cell, HOME_LAYERS, PROMOTION_LAYERS } from "../model/types";
  import FlatMark from "./FlatMark.svelte";
  import { Sheet } from "./layers";
  import Marble from "./Marble.svelte";
  import Ripples from "./Ripples.svelte";
  import Spots from "./Spots.svelte";
  import type { SurfaceProps } from "./surface";

  const LAYERS = [0, 1, 2, 3, 4, 5, 6, 7];

  const { picture, flight, viewpoint, cursor, pointed, names, homes, ontap, onhover, onpress }: SurfaceProps = $props();

  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let precise = true;
  const sheet = $derived(viewpoint.enlarged ? Sheet.enlarged(width, height) : Sheet.fitting(width, height));
  const size = $derived(sheet.cell);
  const spot = $derived((cell: Cell) => ({ ...sheet.place(middle(cell)), radius: size * 0.6 }));

  function squares(cells: Cell[]): string {
    return cells
      .map((cell) => spot(cell))
      .map(({ x, y }) => `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`)
      .join("");
  }

  function isDark(cell: Cell): boolean {
    return coordinates(cell).reduce((sum, value) => sum + value) % 2 === 0;
  }

  function place({ cell }: { cell: Cell }) {
    return sheet.place(flight?.track.to === cell ? along(flight.track, flight.progress) : middle(cell));
  }

  function pointer({ clientX, clientY }: MouseEvent, drawing: Element) {
    const { left, top } = drawing.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const under = sheet.cellUnder(x, y);
    return pointerAt(x, y, precise, spot, under ? [under] : []);
  }

  /** Keys reach the cells through the board around this drawing, so it listens to pointers alone. */
  function listen(drawing: SVGElement) {
    drawing.onpointerdown = (event) => (precise = event.pointerType === "mouse");
    drawing.onclick = (event) => ontap(pointer(event, drawing));
    drawing.onpointermove = (event) => onhover(event.pointerType === "mouse" ? pointer(event, drawing) : null);
    drawing.onpointerleave = () => onhover(null);
  }

  $effect(() => {
    const followed = flight?.track.to ?? pointed?.cell ?? cursor;
    if (!box || !followed) return;
    const { y } = spot(followed);
    if (y < box.scrollTop + size || y > box.scrollTop + height - size) box.scrollTo({ top: y - height / 2 });
  });
</script>

<div class="layers" bind:this={box} bind:clientWidth={width} bind:clientHeight={height}>
  <div class="sheet">
    <svg width={sheet.width} height={sheet.height} aria-hidden="true" {@attach listen}>
      <path d={squares(CELLS)} fill="var(--surface)" />
      <path d={squares(CELLS.filter(isDark))} fill="var(--star-glass)" opacity="0.17" />
      {#each homes as [tip, colour] (tip)}
        <path
          d={squares(CELLS.filter((cell) => isInLayers(cell, [tip], HOME_LAYERS)))}
          fill="var(--{colour})"
          opacity="0.16"
        />
      {/each}
      <path
        class={["promotion", { strong: picture.promotion.strong }]}
        d={squares(CELLS.filter((cell) => isInLayers(cell, picture.promotion.tips, PROMOTION_LAYERS)))}
      />
      {#each LAYERS as z (z)}
        {const { x, y } = $derived(sheet.corner(z))}
        <text {x} y={y - 4}>{t("layer", { number: z + 1 })}</text>
        <path
          class="border"
          d="M{x} {y}h{8 * size}v{8 * size}h{-8 * size}zm{4 * size} 0v{8 * size}m{-4 * size} {-4 * size}h{8 * size}"
        />
        {#each [3.5, 4.5] as column (column)}
          {#each [3.5, 4.5] as row (row)}
            {const at = $derived(sheet.place([2 + Math.floor(column / 4) * 4, 2 + Math.floor(row / 4) * 4, z]))}
            <text class="tip" x={at.x} y={at.y} style:font-size="{size * 1.2}px">
              S{tipOf(cellAt([column, row, z]))}
            </text>
          {/each}
        {/each}
      {/each}
      <path d={squares(CELLS.filter((cell) => !viewpoint.inRegion(cell)))} fill="var(--star-backdrop)" opacity="0.75" />

      {#each picture.strokes.filter(({ arrow, paint }) => arrow || paint === "star-threat") as stroke (stroke)}
        {const [from, to] = $derived([spot(stroke.from), spot(stroke.to)])}
        <path
          class={["stroke", stroke.pen, { dashed: stroke.dashed }]}
          d="M{from.x} {from.y}L{to.x} {to.y}"
          stroke="var(--{stroke.paint})"
        />
      {/each}
      {#each picture.frames as frame (frame)}
        <path class="frame" d={squares([frame.cell])} style:color="var(--{frame.paint})" />
      {/each}
      {#if flight?.victim}
        {const { x, y } = $derived(spot(flight.victim.cell))}
        <Marble {...flight.victim} {size} x={x - size / 2} y={y - size / 2} />
      {/if}
      {#each picture.ghost ? [...picture.tokens, picture.ghost] : picture.tokens as token (token.cell)}
        {const { x, y } = $derived(place(token))}
        <Marble {...token} {size} x={x - size / 2} y={y - size / 2} />
      {/each}
      {#each picture.marks as mark (mark)}
        {#if mark.shape !== "dot" || mark.cell !== picture.ghost?.cell}
          <FlatMark {...mark} {...place(mark)} {size} />
        {/if}
      {/each}
    </svg>
    <Spots {names} {spot} {onpress} />
    {#if pointed}
      <Ripples spot={spot(pointed.cell)} colour={pointed.colour} />
    {/if}
  </div>
</div>

<style>
  .layers {
    display: flex;
    overflow: hidden auto;
  }

  .sheet {
    position: relative;
    flex: none;
    margin: auto;
  }

  svg {
    display: block;
    touch-action: manipulation;
  }

  text {
    fill: var(--muted);
    font-size: 11px;
  }

  .tip {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
    opacity: 0.2;
  }

  .border {
    fill: none;
    stroke: var(--star-edge);
    opacity: 0.45;
  }

  .stroke {
    stroke-width: 2;
    stroke-linecap: round;
    opacity: 0.7;

    &.dashed {
      stroke-dasharray: 3 6;
    }

    &.faint {
      opacity: 0.25;
    }
  }

  .frame {
    fill: currentcolor;
    fill-opacity: 0.2;
    stroke: currentcolor;
    stroke-width: 1.5;
  }

  .promotion {
    fill: var(--star-promotion);
    fill-opacity: 0.08;
    stroke: var(--star-promotion);
    stroke-width: 0.7;

    &.strong {
      fill-opacity: 0.4;
    }
  }
</style>
