<!-- @component The one screen on the handlebar. -->
<script lang="ts">
  import "./sunlight.css";
  import Gauge from "@lucide/svelte/icons/gauge";
  import Locate from "@lucide/svelte/icons/locate";
  import LocateFixed from "@lucide/svelte/icons/locate-fixed";
  import LocateOff from "@lucide/svelte/icons/locate-off";
  import Menu from "@lucide/svelte/icons/menu";
  import { untrack } from "svelte";
  import { t as common } from "../../locales";
  import { attempt } from "../../shell/toasts.svelte";
  import Screen from "../../shell/ui/Screen.svelte";
  import { keepAwake } from "../device/awake";
  import { Gps, gpsWanted } from "../device/gps.svelte";
  import { unlockVoice } from "../device/voice";
  import { t } from "../locales";
  import type { Point } from "../rules/types";
  import AtHand from "./AtHand.svelte";
  import Controls from "./Controls.svelte";
  import { facesNorth } from "./cues";
  import Gauges from "./Gauges.svelte";
  import Junction from "./Junction.svelte";
  import LegAhead from "./LegAhead.svelte";
  import Notices from "./Notices.svelte";
  import OdometerDialog from "./OdometerDialog.svelte";
  import RideMap from "./RideMap.svelte";
  import RideMenu, { type Topic } from "./RideMenu.svelte";
  import type { Session } from "./session.svelte";
  import { planningPath, rideTitle } from "./title";

  const TICK_MILLISECONDS = 30_000;

  const { session }: { session: Session } = $props();
  const view = $derived(session.view);
  const practice = $derived(Boolean(session.ride.head.map?.practice));
  const gps = new Gps();
  let topic = $state<Topic | null>(null);
  let typing = $state(false);
  let pointing = $state(false);

  /** Pocket mode knows only how many options there are. */
  const pocketArms = $derived(
    view.faces.map((faces, option, all) => ({
      degrees: (option - (all.length - 1) / 2) * Math.min(90, 240 / all.length),
      role: "option" as const,
      faces,
      chosen: view.phase !== "direction" && option === view.choice,
    })),
  );

  function point(at: Point) {
    pointing = false;
    void attempt(() => session.relocate(at));
  }

  $effect(keepAwake);

  $effect(() => {
    if (gpsWanted.value && !practice) return untrack(() => gps.watch((fix) => attempt(() => session.follow(fix))));
  });

  $effect(() => {
    if (!session.ride.head.settings.home_by) return;
    const timer = setInterval(() => attempt(() => session.tick()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onclick={unlockVoice} onvisibilitychange={() => document.hidden || attempt(() => session.tick())} />

<div class="sunlight">
  <Screen title={rideTitle(session.ride.head)}>
    {#snippet actions()}
      {#if !practice}
        {const Icon = $derived(gps.state === "on" ? LocateFixed : gps.state === "searching" ? Locate : LocateOff)}
        <button
          type="button"
          class="button quiet"
          aria-pressed={gpsWanted.value}
          onclick={() => (gpsWanted.value = !gpsWanted.value)}
        >
          <Icon size={22} />{t(gps.state === "searching" ? "gps.searching" : "gps.label")}
        </button>
      {/if}
      <button type="button" class="button quiet icon" aria-label={t("menu.title")} onclick={() => (topic = "menu")}>
        <Menu size={24} />
      </button>
    {/snippet}

    <div class={["riding", { pocket: view.pocket, moving: view.leg.length }]}>
      <div class="gauges"><Gauges {view} along={session.along} /></div>

      <div class="focus">
        {#if view.leg.length}
          <LegAhead {view} along={session.along} />
        {:else if view.phase === "draw"}
          <p class="prompt">{t("draw.prompt")}</p>
        {:else if view.junction}
          <Junction arms={view.junction.arms} facingNorth={facesNorth(view.junction)} />
        {:else if view.due}
          <Junction arms={pocketArms} />
        {:else if view.phase === "riding"}
          <p class="prompt"><strong class="figures">{view.to_go}</strong>{t("pocket.riding", { count: view.to_go })}</p>
        {:else}
          <p class="prompt">
            {t(view.cutoff ? "pocket.home" : view.to_go ? "pocket.options.returned" : "pocket.options")}
            {#if !view.cutoff}
              <small>{t("pocket.options.hint")}</small>
            {/if}
          </p>
        {/if}
      </div>

      <div class="ground">
        {#if !view.pocket}
          <RideMap {session} fix={gps.fix} ontap={pointing ? point : undefined} />
        {/if}
        <div class="doors">
          {#if pointing}
            <p class="notice warning">{t("relocate.hint")}</p>
            <button type="button" class="button" onclick={() => (pointing = false)}>{common("cancel")}</button>
          {:else if view.moves === 0 && !practice && !view.cutoff}
            <button type="button" class="button" onclick={() => (topic = "offline")}>{t("offline.short")}</button>
            <button type="button" class="button" onclick={() => (topic = "invite")}>{t("invite.short")}</button>
          {/if}
          {#if view.n === 0 && !pointing}
            <a class="button" href="#{planningPath(session.ride)}"
              >{t(practice ? "menu.replan" : "menu.replan.short")}</a
            >
          {/if}
          {#if view.pocket}
            <button type="button" class="button" onclick={() => (typing = true)}>
              <Gauge size={20} />{t("pocket.odometer")}
            </button>
          {/if}
        </div>
      </div>

      <div class="notices"><Notices {session} gps={gps.state} /></div>
      <div class="controls">
        <Controls {session} />
        <AtHand {session} located={gps.state === "on" && !session.astray} />
      </div>
    </div>
  </Screen>
  {#if topic}
    <RideMenu {session} bind:topic onrelocate={() => (pointing = true)} />
  {/if}
  {#if typing}
    <OdometerDialog {session} onclose={() => (typing = false)} />
  {/if}
</div>

<style>
  .riding {
    --leg-height: 78px;
    display: grid;
    grid-template:
      "gauges" auto
      "focus" minmax(130px, 4fr)
      "ground" minmax(70px, 3fr)
      "notices" auto
      "controls" auto / minmax(0, 1fr);
    overflow-y: auto;

    &.moving {
      grid-template-rows: auto auto minmax(70px, 1fr) auto auto;
    }

    &.pocket {
      grid-template-rows: auto minmax(130px, 1fr) auto auto auto;
      width: min(100%, 560px);
      margin-inline: auto;
    }
  }

  .gauges {
    grid-area: gauges;
  }

  .focus,
  .ground {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .focus {
    grid-area: focus;
  }

  .ground {
    position: relative;
    grid-area: ground;
  }

  .riding:not(.pocket) .ground {
    --target: 48px;
    border-block: 2px solid var(--ink);
  }

  .doors {
    position: absolute;
    inset: 8px 64px auto 8px;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    font-size: 0.875rem;
    pointer-events: none;

    & > * {
      padding-inline: 10px;
      pointer-events: auto;
    }
  }

  .pocket .doors {
    position: static;
    justify-content: center;
    padding: 4px 8px;
  }

  .notices {
    grid-area: notices;
    min-width: 0;
  }

  .controls {
    display: grid;
    grid-area: controls;
    gap: 6px;
    padding: 8px;
  }

  .prompt {
    align-self: center;
    padding: 8px 24px;
    font-size: 1.4rem;
    font-weight: 750;
    line-height: 1.2;
    text-align: center;

    & strong {
      display: block;
      font-size: min(8rem, 14dvh);
      line-height: 1;
    }

    & small {
      display: block;
      margin-top: 8px;
      font-size: 1rem;
      font-weight: 560;
    }
  }

  @media (width >= 860px) and (height >= 600px) {
    .riding:not(.pocket) {
      --leg-height: none;
      grid-template:
        "ground gauges" auto
        "ground focus" minmax(130px, 1fr)
        "ground notices" auto
        "ground controls" auto / minmax(0, 1fr) 420px;

      & .ground {
        border-right: 2px solid var(--ink);
        border-bottom: 0;
      }
    }
  }

  /* A phone that lies across the handlebar. */
  @media (width >= 600px) and (height < 600px) {
    .riding,
    .riding.moving,
    .riding.pocket {
      --leg-height: 42px;
      grid-template:
        "gauges gauges controls" auto
        "focus ground controls" minmax(0, 1fr)
        "notices notices controls" auto / minmax(0, 3fr) minmax(0, 2fr) 370px;
      width: 100%;
    }
  }
</style>
