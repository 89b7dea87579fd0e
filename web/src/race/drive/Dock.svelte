<!-- @component Whose turn it is, what the move aimed at would do, and the controls under the thumb. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { t as common } from "../../lib/locales";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { t, tOn } from "../locales";
  import { paperOf, upright } from "../model/track";
  import type { RaceScene } from "../model/types";
  import { minus } from "../model/vector";
  import type { Driver } from "./drivers";
  import Pad from "./Pad.svelte";
  import { type Turn, trafficOf } from "./turn.svelte";
  import VectorForm from "./VectorForm.svelte";
  import { circumstance, latestEvent, spelled } from "./words";

  interface Props {
    scene: RaceScene;
    turn: Turn;
    mover: Driver;
    /** The driver in view, who is the mover unless another device or the computer is at the wheel. */
    followed: Driver;
    practice: boolean;
    sideways: boolean;
  }

  const { scene, turn, mover, followed, practice, sideways }: Props = $props();
  const formId = $props.id();
  const track = $derived(scene.options.track);
  const onGrid = $derived(scene.state.round === 0);
  const typing = $derived(practice && !onGrid);
  const sideAction = $derived((["defer", "pass"] as const).find((action) => scene.legal.includes(action)));
  let mistake = $state<string | null>(null);

  const alone = $derived(scene.players.filter((player) => player.mine).length === 1);
  const title = $derived(
    scene.held ?? (mover.mine && alone ? common("turn.yours") : common("turn.of", { name: mover.name })),
  );

  const advice = $derived.by(() => {
    const { shown } = turn;
    if (!turn.open) return latestEvent(scene, followed.seat) ?? "";
    if (!mover.car.point) return t(turn.chosen ? "turn.start.confirm" : "turn.start");
    if (!shown) {
      const special = (typing && mistake) || circumstance(scene, mover.car) || latestEvent(scene, mover.seat);
      return special ?? tOn(paperOf(track), typing ? "practice.enter" : "turn.choose");
    }
    const vector = spelled(upright(track, minus(shown.to, mover.car.point)));
    const outcome = t(`outcome.${turn.isDoomed(shown) ? "doomed" : shown.outcome}`);
    return `${vector} ${outcome}${shown.legal ? "" : ` ${t("turn.not-allowed")}`}`;
  });
</script>

<section class={["card", { sideways }]} aria-label={t("dock")} style:--driver={mover.ink}>
  <div class="words" role="status">
    <strong><span aria-hidden="true">{mover.mark}</span>{title}</strong>
    <p class={["small", turn.shown && turn.isRisky(turn.shown) ? "risky" : "muted"]}>{advice}</p>
  </div>
  <div class="steering">
    {#if onGrid}
      <div class="row" data-repeats>
        {#each [-1, 1] as const as step (step)}
          {const Arrow = $derived(step < 0 ? ChevronLeft : ChevronRight)}
          <button
            type="button"
            class="button grow"
            aria-label={t(step < 0 ? "start.previous" : "start.next")}
            disabled={!turn.open}
            onclick={() => turn.cycle(step)}
          >
            <Arrow />
          </button>
        {/each}
      </div>
    {:else if typing}
      <VectorForm id={formId} {turn} {track} car={followed.car} onmistake={(text) => (mistake = text)} />
    {:else}
      <Pad {turn} {track} from={mover.car.point} />
    {/if}
  </div>
  <div class="actions">
    {#if sideAction}
      <button type="button" class="button side small" disabled={turn.busy} onclick={() => turn.act(sideAction)}>
        {t(`action.${sideAction}`, { left: mover.car.deferrals_left })}
      </button>
    {/if}
    {#if scene.helpAllowed && !practice}
      {const idle = $derived(!turn.open || !trafficOf(scene))}
      <IconButton icon={Lightbulb} label={t("hint")} tooltip disabled={idle} onclick={() => turn.askForHint()} />
    {/if}
    {#if scene.legal.includes("halt")}
      <button type="button" class="button primary grow" disabled={turn.busy} onclick={() => turn.act("halt")}>
        {t("action.halt")}
      </button>
    {:else if typing}
      <button type="submit" form={formId} class="button primary grow" disabled={!turn.open}>
        {t(turn.chosen?.legal && turn.isRisky(turn.chosen) ? "action.anyway" : "action.drive")}
      </button>
    {:else}
      <button
        type="button"
        class="button primary grow"
        disabled={!turn.chosen?.legal || turn.busy}
        onclick={() => turn.confirm()}
      >
        {t(onGrid ? "action.start" : "action.drive")}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: auto 6px 6px;
    display: grid;
    grid-template: "words steering" minmax(0, 1fr) "actions steering" auto / minmax(0, 1fr) 144px;
    gap: 6px 10px;
    max-width: 460px;
    min-height: 162px;
    margin-left: auto;
    padding: 8px;
    box-shadow: var(--shadow);
  }

  .sideways {
    left: auto;
    grid-template: "words" minmax(0, 1fr) "steering" "actions" / 144px;
    max-height: calc(100% - 12px);
  }

  .words {
    grid-area: words;
    overflow: hidden;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .sideways p {
    min-height: 3.75em;
  }

  /* A phone on its side, or with a panel open. */
  @container (height < 330px) {
    .sideways {
      --target: 38px;
      --key-height: 36px;
      gap: 4px;

      /* There is room for one of the two: a warning, or else whose turn it is. */
      & p.muted,
      & strong:has(+ .risky) {
        position: absolute;
        opacity: 0;
        pointer-events: none;
      }

      & p {
        min-height: 0;
        font-size: 0.75rem;
      }
    }
  }

  strong {
    display: block;
    margin-bottom: 4px;

    & span {
      display: inline-block;
      width: 1.3em;
      margin-right: 6px;
      border: 2px solid var(--driver);
      border-radius: 6px;
      background: color-mix(in srgb, var(--driver) 30%, transparent);
      line-height: 1.05em;
      text-align: center;
    }
  }

  .risky {
    color: var(--danger);
    font-weight: 560;
  }

  .steering {
    grid-area: steering;
    align-self: end;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    gap: 4px;

    & .button {
      padding-inline: 4px;
    }
  }

  .side {
    width: 100%;
    min-height: 34px;
    padding-block: 0;
  }
</style>
