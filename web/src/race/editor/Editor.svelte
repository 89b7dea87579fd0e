<!-- @component Drawing a track, with the server's checks following the pen. -->
<script lang="ts">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import Redo from "@lucide/svelte/icons/redo-2";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount, untrack } from "svelte";
  import { ApiError } from "../../lib/api/http";
  import { isTyping } from "../../lib/device/keys";
  import { Draft } from "../../lib/draft.svelte";
  import { Resource } from "../../lib/resource.svelte";
  import { navigate } from "../../lib/router.svelte";
  import { Stored } from "../../lib/stored.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import Segmented from "../../lib/ui/Segmented.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import { t, tOn } from "../locales/pages";
  import { inspect, pointsBetween, read } from "../model/services";
  import { nameOf } from "../model/track";
  import type { DrawnTrack } from "../model/types";
  import { boxAround, type Point } from "../model/vector";
  import { Camera } from "../paper/camera.svelte";
  import LineDrawing from "../paper/LineDrawing.svelte";
  import PaperLayout from "../paper/PaperLayout.svelte";
  import Sheet from "../paper/Sheet.svelte";
  import { dots, polyline } from "../paper/strokes";
  import TrackPoints from "../paper/TrackPoints.svelte";
  import ViewButtons from "../paper/ViewButtons.svelte";
  import Findings from "../tracks/Findings.svelte";
  import { faultText } from "../tracks/faults";
  import PaperChoice from "../tracks/PaperChoice.svelte";
  import SolverReport from "../tracks/SolverReport.svelte";
  import { saveTrack } from "../tracks/saved";
  import { BLANK, draftOf, missing, paperUnder, trackOf } from "./draft";
  import { Drawing } from "./drawing.svelte";
  import { onPaper, turnedRound } from "./lines";
  import Toolbar from "./Toolbar.svelte";

  /** `original` is the track to edit, which `query` names. */
  const { original, query }: { original: DrawnTrack | null; query: URLSearchParams } = $props();
  /** How many squares a blank sheet shows across its narrow side. */
  const BLANK_SQUARES = 38;

  const camera = new Camera();
  const fresh = untrack(() => (original ? { ...draftOf(original), name: nameOf(original) } : BLANK));
  // The new drawing and each track that is being edited have a draft of their own, so that none replaces another.
  const kept = new Draft(
    untrack(() => `race.editor?${original ? query : ""}`),
    fresh,
  );
  const drawing = new Drawing(() => camera.scale, $state.snapshot(kept.value));
  const draft = $derived(drawing.draft);
  const lacking = $derived(missing(draft));
  const grid = $derived(paperUnder(draft));
  const loops = $derived(draft.loops);
  // As text, so that typing the name does not set the solver off.
  const shape = $derived(JSON.stringify(trackOf({ ...draft, name: t("track") })));

  const road = new Resource(
    (signal) =>
      loops.length
        ? pointsBetween(
            loops.map((loop) => loop.map((corner) => grid.coordinates(corner, 3))),
            false,
            signal,
          )
        : null,
    { keep: true },
  );
  const inspection = new Resource((signal) =>
    shape === "null" ? null : inspect({ track: JSON.parse(shape) }, signal),
  );
  const fault = $derived(road.error ?? inspection.error);
  const faultPlace = $derived(
    fault instanceof ApiError && "x" in fault.params ? grid.place([fault.params.x, fault.params.y] as Point) : null,
  );

  function showAll() {
    const corners = [...draft.loops, ...draft.pieces].flat();
    const [width, height] = camera.room.map((pixels) => (pixels * BLANK_SQUARES) / Math.min(...camera.room)) as Point;
    if (corners.length > 2) camera.show(boxAround(corners, 4));
    else camera.show({ min: [0, 0], max: [width, height] });
  }

  const measured = $derived(camera.width > 0);
  $effect(() => {
    if (measured) untrack(showAll);
  });

  $effect(() => {
    kept.value = draft;
  });

  // The first release kept its one drawing here.
  const earlier = new Stored<{ draft: typeof BLANK } | null>("race.draft", null);
  onMount(() => {
    if (original || !earlier.value) return;
    drawing.open(earlier.value.draft);
    earlier.value = null;
  });

  /** Only a saved track that keeps its name is replaced. Anything else becomes a new one. */
  const save = new Task(async () => {
    const { track } = await read({ track: trackOf({ ...draft, name: draft.name.trim() || t("editor.untitled") }) });
    const replaced = track.name === fresh.name ? (query.get("saved") ?? undefined) : undefined;
    const id = await saveTrack(track, replaced);
    kept.forget();
    navigate(`/race/track?saved=${id}`);
    if (!replaced || !original) return;
    const before = original;
    offerUndo(t("track.replaced"), async () => {
      await saveTrack(before, id);
      navigate("/race/tracks");
    });
  });

  function startAfresh() {
    const discarded = draft;
    drawing.open(original ? fresh : { ...fresh, paper: draft.paper });
    showAll();
    offerUndo(t("editor.discarded"), () => {
      drawing.open(discarded);
      showAll();
    });
  }

  function onkeydown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) drawing.redo();
    else drawing.undo();
  }
</script>

<svelte:window {onkeydown} />

<Screen title={t(original ? "editor.editing" : "editor.title")} back="/race/tracks">
  {#snippet actions()}
    <IconButton
      icon={Undo}
      data-repeats
      label={t("editor.undo")}
      quiet
      disabled={!drawing.canUndo}
      onclick={() => drawing.undo()}
    />
    <IconButton
      icon={Redo}
      data-repeats
      label={t("editor.redo")}
      quiet
      disabled={!drawing.canRedo}
      onclick={() => drawing.redo()}
    />
    <IconButton
      icon={original ? RotateCcw : FilePlus}
      label={t(original ? "editor.revert" : "editor.new")}
      quiet
      disabled={!kept.changed}
      onclick={startAfresh}
    />
  {/snippet}
  <PaperLayout label={t("editor.tools")}>
    {#snippet paper()}
      <Sheet
        paper={grid}
        {camera}
        label={t("editor.paper")}
        cursor={drawing.tool === "pan" ? "grab" : "crosshair"}
        handlers={{ pen: drawing.tool === "pan" ? undefined : drawing, hover: (point) => drawing.hover(point) }}
      >
        {const { start, finish, open, oil, gates, entrances, pieces } = $derived(draft)}
        <LineDrawing {loops} {start} finish={open ? finish : undefined} {oil} {gates} {entrances} />
        <TrackPoints runs={road.value ?? []} within={camera.visible} />
        {#if inspection.value}
          <Findings found={inspection.value} line />
        {/if}
        <path class="piece" d={pieces.map(polyline).join("")} />
        <path class="ends" d={dots(pieces.flatMap((piece) => [piece[0], piece.at(-1)] as Point[]))} />
        <path class="preview" d={polyline(drawing.preview)} />
        {#if drawing.tool === "ruler"}
          <path class="ends" d={dots(drawing.preview.slice(-1))} />
        {/if}
        {#if faultPlace}
          <circle class="fault" cx={faultPlace[0]} cy={faultPlace[1]} />
        {/if}
      </Sheet>
      <div class="choice">
        <PaperChoice value={draft.paper} onchange={(name) => drawing.change(onPaper(draft, name))} />
      </div>
      <ViewButtons onzoom={(factor) => camera.zoom(factor)} onwhole={showAll} />
    {/snippet}
    <div class="row verdict small">
      <p class="grow" role="status">
        {#if road.error}
          <span class="danger">{faultText(road.error)}</span>
        {:else if lacking}
          {tOn(grid, `editor.needs.${lacking}`)}
        {:else}
          <SolverReport {inspection} paper={grid} />
        {/if}
      </p>
      {#if lacking === "closing"}
        <button type="button" class="button" onclick={() => drawing.close()}>{t("editor.close")}</button>
      {/if}
    </div>
    <Toolbar {drawing} />
    <p class="small muted usage">{tOn(grid, `tool.${drawing.tool}.hint`)}</p>
    <div class="row">
      <div class="grow">
        <Segmented
          label={t("editor.kind")}
          options={[false, true].map((value) => ({ value, label: t(value ? "kind.open" : "kind.circuit") }))}
          value={draft.open}
          onchange={(open) => drawing.change({ ...draft, open })}
        />
      </div>
      <IconButton
        icon={ArrowLeftRight}
        size={18}
        label={t("editor.reverse")}
        tooltip
        disabled={!!lacking}
        onclick={() => drawing.change(turnedRound(draft))}
      />
    </div>
    <div class="row">
      <input
        class="input grow"
        maxlength="80"
        aria-label={t("editor.name")}
        placeholder={t("editor.untitled")}
        value={draft.name}
        oninput={(event) => drawing.rename(event.currentTarget.value)}
      >
      <button type="button" class="button primary" disabled={!!lacking || save.running} onclick={save.run}>
        {t("track.save")}
      </button>
    </div>
  </PaperLayout>
</Screen>

<style>
  .piece,
  .preview {
    stroke: var(--ink);
    stroke-width: max(0.1px, 1.5 * var(--px));
  }

  .preview,
  .ends {
    stroke: var(--accent);
  }

  .ends {
    stroke-width: calc(9 * var(--px));
  }

  .fault {
    r: calc(16 * var(--px));
    stroke: var(--danger);
    stroke-width: calc(3 * var(--px));
  }

  .choice {
    position: absolute;
    top: 8px;
    left: 8px;
    border-radius: 12px;
    box-shadow: var(--shadow);
  }

  /* Steady heights keep the paper from jumping under the pen. With one, a text would shrink and spill over. */
  .verdict {
    flex: none;
    min-height: 3.9em;
    line-height: 1.3;
  }

  .usage {
    flex: none;
    min-height: 2.6em;
    line-height: 1.3;
  }
</style>
