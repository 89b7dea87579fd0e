<!-- @component Moving through a study, with the engine beside it. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Cpu from "@lucide/svelte/icons/cpu";
  import { movesOfKey } from "../../lib/device/keys";
  import { formatList } from "../../lib/i18n";
  import { Stored } from "../../lib/stored.svelte";
  import type { Colour } from "../../lib/ui/colours";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt, offerUndo } from "../../lib/ui/toasts.svelte";
  import { t as table } from "../../table/locales";
  import Board from "../board/Board.svelte";
  import MoveForm from "../board/MoveForm.svelte";
  import Split from "../board/Split.svelte";
  import { playbackOf } from "../coach/api";
  import type { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { plainArmies } from "../model/armies";
  import { type LineStep, legalMoves } from "../model/types";
  import { turnText } from "../model/words";
  import { reasonText, ruleTexts } from "../setup/words";
  import { AdviceCache } from "./advice.svelte";
  import EngineLine from "./EngineLine.svelte";
  import Evaluation from "./Evaluation.svelte";
  import { t as own } from "./locales";
  import type { Study } from "./study.svelte";
  import type { Node } from "./tree.svelte";
  import Variation from "./Variation.svelte";

  /** Somebody who is stepping through the moves does not need a search of each. */
  const PAUSE_MS = 350;

  const { study, colours, viewpoint }: { study: Study; colours: Colour[]; viewpoint: Viewpoint } = $props();
  const { view, current, root } = $derived(study);
  const armies = $derived(plainArmies(colours));
  const legal = $derived(legalMoves(view));
  const origin = $derived(current.step?.before.position);
  const adviceCache = new AdviceCache();
  const advising = new Stored("star.advising", true);
  const advice = $derived(advising.value && !view.outcome ? adviceCache.known(view) : null);

  /** A line of the engine's that is on the board. It belongs to the current position. */
  let watched = $derived.by((): { line: LineStep[]; playback: ReturnType<typeof playbackOf> } | null => {
    void view;
    return null;
  });

  function watch(line: LineStep[]) {
    const playback = playbackOf(line);
    watched = { line, playback };
    attempt(() => playback.go(1));
  }

  async function adopt() {
    if (watched) await study.adopt(watched.line, watched.playback.count);
    watched = null;
  }

  const steps = $derived([
    { Icon: ChevronFirst, name: table("history.first"), node: current.parent && root },
    { Icon: ChevronLeft, name: table("history.back"), node: current.parent },
    { Icon: ChevronRight, name: table("history.forward"), node: current.children[0] },
    { Icon: ChevronLast, name: table("history.last"), node: current.line.slice(1).at(-1) },
  ]);

  const go = (node: Node | null | undefined) => attempt(() => study.go(node));
  const play = (action: string) => attempt(() => study.play(action));

  $effect(() => {
    if (advice !== undefined) return;
    const asked = view;
    const timer = setTimeout(() => attempt(() => adviceCache.ask(asked)), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const engineMove = new Task(async () => {
    const asked = view;
    const [best] = (await adviceCache.ask(asked)).moves;
    if (best && view === asked) await study.play(best.action);
  });

  const remove = new Task(async () => offerUndo(t("analysis.removed"), await study.removeCurrent()));

  async function handOver(select: HTMLSelectElement) {
    if (!(await play(`turn:${select.value}`))) select.value = String(view.turn);
  }

  function keepCurrentInView(list: HTMLElement) {
    void current;
    const row = list.querySelector<HTMLElement>('[aria-current="true"]');
    list.scrollTo({ top: row ? row.offsetTop - list.clientHeight / 2 : 0 });
  }

  function onkeydown(event: KeyboardEvent) {
    const moves = movesOfKey(event);
    if (moves && watched) attempt(() => watched?.playback.step(moves));
    else if (moves) go(moves < 0 ? current.parent : current.children[0]);
  }
</script>

<svelte:window {onkeydown} />

<Split height="30%" panel={watched ? engineLine : controls}>
  {#snippet board()}
    <Board
      view={watched?.playback.shown ?? view}
      {armies}
      {viewpoint}
      legal={watched ? [] : legal}
      base={0}
      viewer={view.turn}
      fresh={watched?.playback.fresh ?? study.fresh}
      advice={watched ? [] : advice?.moves.map(({ path }) => path)}
      prompt={watched ? own("line.shown") : view.outcome ? undefined : turnText(armies[view.turn]?.name)}
      before={watched || !origin ? undefined : async () => origin}
      onmove={play}
    />
  {/snippet}
</Split>

{#snippet engineLine()}
  {#if watched}
    <EngineLine {...watched} {armies} onadopt={() => attempt(adopt)} onclose={() => (watched = null)} />
  {/if}
{/snippet}

{#snippet controls()}
  <div class="steps" data-repeats>
    {#each steps as { Icon, name, node } (name)}
      <IconButton icon={Icon} label={name} tooltip disabled={!node} onclick={() => go(node)} />
    {/each}
    <button type="button" class="button grow" disabled={engineMove.running || !!view.outcome} onclick={engineMove.run}>
      <Cpu size={18} />{t("engine.move")}
    </button>
  </div>
  {#if view.outcome}
    {const names = $derived(formatList(view.outcome.winners.map((seat) => armies[seat]?.name ?? "")))}
    <p class="notice">
      {names ? t("analysis.over", { names, count: view.outcome.winners.length }) : t("analysis.ended")}
      {reasonText(view.outcome.reason)}
    </p>
  {/if}
  {const failed = $derived(advice === undefined && adviceCache.failed === view.position)}
  {#if failed}
    <p class="notice warning row small" role="alert">
      <span class="grow">{t("analysis.failed")}</span>
      <button type="button" class="button" onclick={() => attempt(() => adviceCache.ask(view))}>
        {t("analysis.retry")}
      </button>
    </p>
  {/if}
  <Evaluation {view} {armies} advice={failed ? null : advice} onplay={play} onwatch={watch} />
  <Switch label={t("engine.advise")} bind:checked={advising.value} />
  {#if !view.outcome}
    <label class="row">
      <span class="grow">{t("turn")}</span>
      <select class="input" value={view.turn} onchange={(event) => handOver(event.currentTarget)}>
        {#each armies as { name }, seat (seat)}
          <option value={seat} disabled={view.out.includes(seat)}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if root.children[0]}
    <nav aria-label={t("variations")} {@attach keepCurrentInView}>
      <Variation first={root.children[0]} {current} {armies} onpick={go} />
    </nav>
  {/if}
  {#if current.parent}
    <div class="row small">
      {#if !root.line.includes(current)}
        <button type="button" class="button grow" onclick={() => current.promote()}>{t("variation.promote")}</button>
      {/if}
      <button type="button" class="button grow" onclick={remove.run}>
        {t("variation.remove")}
      </button>
    </div>
  {/if}
  <details>
    <summary>{t("form")}</summary>
    <MoveForm {view} {armies} {legal} onmove={play} />
  </details>
  <p class="muted small">{ruleTexts(view.rules, view.players).join(" · ")}</p>
{/snippet}

<style>
  nav {
    position: relative;
    max-height: 32dvh;
    overflow-y: auto;
  }

  .steps {
    display: flex;
    gap: 4px;

    & .grow {
      padding-inline: 6px;
      font-size: 0.875rem;
      line-height: 1.1;
    }
  }
</style>
