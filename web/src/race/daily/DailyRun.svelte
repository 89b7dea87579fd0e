<!-- @component A run on the track of the day: the paper, the medals to be had, and what the run has won. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { formatDay } from "../../lib/days";
  import { t as common } from "../../lib/locales";
  import MedalDisc from "../../table/daily/MedalDisc.svelte";
  import { report } from "../../table/daily/results";
  import Confetti from "../../table/result/Confetti.svelte";
  import Board from "../drive/Board.svelte";
  import CarDrawing from "../drive/CarDrawing.svelte";
  import type { Solo } from "../drive/solo.svelte";
  import { stopsOf, trailOf } from "../drive/trail";
  import type { Car, Target } from "../model/types";
  import PaperLayout from "../paper/PaperLayout.svelte";
  import PencilLine from "../paper/PencilLine.svelte";
  import { daily } from "./entry";
  import { t } from "./locales";
  import { keepRun, runs } from "./runs";
  import Shelf from "./Shelf.svelte";

  const { day, solo, medals, onrestart }: { day: string; solo: Solo; medals: Target[]; onrestart(): void } = $props();
  const scene = $derived({ ...solo.scene, helpAllowed: false });
  const car = $derived(scene.state.cars[0] as Car);
  const finished = $derived(car.status === "finished");
  const best = $derived(runs.value[day]);
  const won = $derived(medals.find(({ moves }) => car.moves <= moves));
  const next = $derived(medals.findLast(({ moves }) => moves < car.moves));
  const ghost = $derived(solo.begun && !scene.result ? (best?.stops?.slice(0, car.moves + 1) ?? []) : []);
  let celebrating = $state(false);

  function keep() {
    const run = { moves: car.moves, par: scene.options.par ?? 0, medal: won?.medal ?? null };
    const before = best?.medal ?? null;
    celebrating = keepRun(day, { ...run, stops: stopsOf(trailOf(scene.moves, 0)) }) && run.medal !== before;
    if (scene.fresh) report("race", day, solo.actions);
  }

  $effect(() => {
    if (finished) untrack(keep);
    else celebrating = false;
  });
</script>

<PaperLayout label={daily.title()}>
  {#snippet paper()}
    <Board {scene} play={solo.play}>
      {const at = $derived(ghost.at(-1))}
      {#if at}
        <g opacity="0.6">
          <PencilLine points={ghost} colour="var(--pencil)" />
          <CarDrawing {at} ink="var(--pencil)" mark="•" hollow glide={scene.fresh} />
        </g>
      {/if}
    </Board>
  {/snippet}
  <div class="words" aria-live="polite">
    {#if finished}
      <div class="row nowrap">
        {#if won}
          <MedalDisc medal={won.medal} size={48} />
        {/if}
        <div>
          <h2>{t(won ? `won.${won.medal}` : "finished", { count: car.moves })}</h2>
          <p class="small">
            {next ? t(`next.${next.medal}`, { count: car.moves - next.moves }) : t("perfect")}
            {best && best.moves < car.moves ? t("stands", { count: best.moves }) : ""}
          </p>
        </div>
      </div>
    {:else if scene.result?.reason === "max-rounds"}
      <h2>{t("too-long")}</h2>
    {:else if scene.result}
      <h2>{t("crashed")}</h2>
      <p class="small">{t("crashed.text")}</p>
    {:else}
      <h2 class="roomy">{formatDay(day, { weekday: "long", day: "numeric", month: "long" })}</h2>
      <p class={["small muted", { roomy: solo.begun }]}>{t("task")}</p>
    {/if}
  </div>
  {#if scene.result}
    <div class="row nowrap">
      {#if !finished}
        <button type="button" class="button primary grow" data-repeats onclick={() => solo.undo()}>
          {t("take-back")}
        </button>
      {/if}
      <button type="button" class={["button grow", { primary: finished && next }]} onclick={onrestart}>
        {t("restart")}
      </button>
    </div>
  {:else if solo.begun || best}
    <p class="count row small figures">
      <b>{t("moves", { count: car.moves })}</b>
      {#if best}
        <span class="muted">{t("best", { count: best.moves })}</span>
      {/if}
    </p>
  {/if}
  <ul class="plain figures" aria-label={t("targets")}>
    {#each medals as { medal, moves } (medal)}
      <li class={{ held: best && best.moves <= moves, missed: car.moves > moves }}>
        <MedalDisc {medal} size={22} />
        <span><small aria-hidden="true">{common(`medal.${medal}`)}</small>{moves}</span>
      </li>
    {/each}
  </ul>
  <div class={{ roomy: !finished }}><Shelf {day} /></div>
</PaperLayout>
{#if celebrating}
  <Confetti />
{/if}

<style>
  .words .row {
    gap: 12px;
  }

  .count {
    justify-content: space-between;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    padding: 3px 2px;
    border-radius: var(--radius-small);
    background: var(--sunken);
    font-weight: 600;
    line-height: 1.1;
  }

  small {
    display: block;
    font-size: 0.7rem;
    font-weight: 500;
  }

  .held {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .missed:not(.held) {
    color: var(--muted);
    text-decoration: line-through;
  }

  /* Under the paper there is room only for what the run needs. */
  @media (orientation: portrait) {
    .roomy {
      display: none;
    }
  }
</style>
