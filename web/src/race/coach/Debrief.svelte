<!-- @component A finished race with the coach's marks: each move that cost a turn, and the better line from there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Resource } from "../../lib/resource.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { attempt, errorText } from "../../lib/ui/toasts.svelte";
  import CarDrawing from "../drive/CarDrawing.svelte";
  import CarPicker from "../drive/CarPicker.svelte";
  import { type Driver, driversOf, seatInFocus } from "../drive/drivers";
  import { Framing } from "../drive/framing.svelte";
  import { Solo } from "../drive/solo.svelte";
  import TrailDrawing from "../drive/TrailDrawing.svelte";
  import { stopsOf } from "../drive/trail";
  import { spelled } from "../drive/words";
  import { t, tOn } from "../locales/pages";
  import { coach } from "../model/services";
  import { boxOf, nameOf, paperOf, upright } from "../model/track";
  import type { Mistake, RaceScene } from "../model/types";
  import { distance, least, minus, type Point, plus } from "../model/vector";
  import { Camera } from "../paper/camera.svelte";
  import Note from "../paper/Note.svelte";
  import PaperLayout from "../paper/PaperLayout.svelte";
  import PencilLine from "../paper/PencilLine.svelte";
  import Sheet from "../paper/Sheet.svelte";
  import { polyline } from "../paper/strokes";
  import TrackDrawing from "../paper/TrackDrawing.svelte";
  import ViewButtons from "../paper/ViewButtons.svelte";
  import Retry from "./Retry.svelte";

  const { scene }: { scene: RaceScene } = $props();
  const options = $derived(scene.options);
  const track = $derived(options.track);
  const grid = $derived(paperOf(track));
  const drivers = $derived(driversOf(scene));
  let seat = $state(untrack(() => seatInFocus(scene)));
  const driver = $derived(drivers[seat] as Driver);

  const review = new Resource((signal) => coach(options, drivers.length, scene.moves, seat, signal));
  const mistakes = $derived(review.value?.mistakes ?? []);
  let shown = $derived<Mistake | undefined>(mistakes[0]);
  let solo = $state.raw<Solo | null>(null);

  const camera = new Camera();
  const framing = new Framing(
    camera,
    () => boxOf(track, 1.2),
    () => (shown ? [shown.played, ...shown.better.slice(0, 5)].map(grid.place) : []),
  );

  function tap(point: Point) {
    const nearest = least(mistakes, (mistake) => distance(grid.place(mistake.played), point));
    if (nearest && distance(grid.place(nearest.played), point) * camera.scale < 40) shown = nearest;
  }

  function headline({ move, car, lost }: Mistake): string {
    const cost = lost === null ? t("coach.fatal") : t("coach.lost", { count: lost });
    return `${car ? t("coach.move", { move }) : t("coach.grid")} ${cost}.`;
  }

  function explained({ car, cause, played, better, hit }: Mistake): string {
    const vector = (to = played) => spelled(upright(track, minus(to, car?.point ?? to)));
    const why = t(`coach.cause.${cause}`, { played: vector(), better: vector(better[1]) });
    if (!hit) return why;
    const told = t("news.hit", { name: drivers[hit.seat]?.name ?? "", other: drivers[hit.other]?.name ?? "" });
    return hit.seat === seat ? `${told} ${why}` : told;
  }

  async function tryAgain({ car }: Mistake) {
    solo = await Solo.begin(options, car, { ...driver, mine: true });
  }
</script>

{#if solo && shown}
  <Retry {solo} mistake={shown} driven={stopsOf(driver.trail)} onclose={() => (solo = null)} />
{:else}
  <PaperLayout label={t("coach")}>
    {#snippet paper()}
      <Sheet
        paper={grid}
        {camera}
        label={tOn(grid, "board", { name: nameOf(track) })}
        handlers={{ tap, moved: () => framing.moved() }}
      >
        {const size = $derived(Math.max(1.2, 26 / camera.scale))}
        <TrackDrawing {track} />
        {#each mistakes as mistake}
          {const { car, played } = $derived(mistake)}
          <path
            class={["marker", { shown: mistake === shown }]}
            d={polyline([car?.point ?? played, played].map(grid.place))}
          />
        {/each}
        <TrailDrawing {driver} />
        {#if shown}
          <PencilLine points={shown.better} />
          <CarDrawing at={shown.car?.point ?? shown.played} ink={driver.ink} mark={driver.mark} toMove />
        {/if}
        {#each mistakes as { played, lost }}
          <Note at={plus(grid.place(played), [size * 0.8, 0])} text="+{lost ?? "∞"}" colour="var(--danger)" {size} />
        {/each}
      </Sheet>
      <ViewButtons onzoom={framing.zoom} onwhole={framing.toggleOverview} whole={framing.overview} />
    {/snippet}
    <CarPicker {drivers} bind:seat />
    {#if review.value}
      {const finished = $derived(driver.car.status === "finished")}
      <p role="status">
        <strong>
          {t(finished ? "coach.finished" : "coach.unfinished", { count: driver.car.moves, par: review.value.par })}
        </strong>
        {mistakes.length ? t("coach.legend") : t("coach.flawless")}
      </p>
      <ol class="plain stack" style:--gap="6px" aria-label={t("coach.mistakes")}>
        {#each mistakes as mistake}
          <li class={{ shown: mistake === shown }}>
            <button
              type="button"
              class="list-button small"
              aria-pressed={mistake === shown}
              onclick={() => (shown = mistake)}
            >
              <strong>{headline(mistake)}</strong>
              {explained(mistake)}
            </button>
            {#if mistake === shown && mistake.better.length}
              <button type="button" class="button primary" onclick={() => attempt(() => tryAgain(mistake))}>
                {t("coach.retry")}
              </button>
            {/if}
          </li>
        {/each}
      </ol>
    {:else if review.error}
      <p class="notice warning" role="alert">{errorText(review.error)}</p>
    {:else}
      <Spinner label={t("coach.thinking")} />
    {/if}
  </PaperLayout>
{/if}

<style>
  .marker {
    stroke: var(--danger);
    stroke-width: max(0.6px, 9 * var(--px));
    opacity: 0.2;

    &.shown {
      opacity: 0.4;
    }
  }

  li {
    display: grid;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);

    &.shown {
      border-color: var(--accent);
      background: var(--accent-soft);
    }

    & .list-button {
      min-height: var(--target);
      padding: 8px 12px;
    }

    & .primary {
      margin: 0 8px 8px;
    }
  }
</style>
