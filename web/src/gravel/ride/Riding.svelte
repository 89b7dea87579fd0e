<!-- @component The one screen on the handlebar. -->
<script lang="ts">
  import IconButton from "../../lib/ui/IconButton.svelte";
  import "./sunlight.css";
  import Dices from "@lucide/svelte/icons/dices";
  import Gauge from "@lucide/svelte/icons/gauge";
  import Locate from "@lucide/svelte/icons/locate";
  import LocateFixed from "@lucide/svelte/icons/locate-fixed";
  import LocateOff from "@lucide/svelte/icons/locate-off";
  import Menu from "@lucide/svelte/icons/menu";
  import Redo2 from "@lucide/svelte/icons/redo-2";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t as common } from "../../lib/locales";
  import Screen from "../../lib/ui/Screen.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { WakeLock } from "../device/awake.svelte";
  import { Gps, gpsWanted } from "../device/gps.svelte";
  import { unlockVoice } from "../device/voice";
  import { t } from "../locales";
  import { hasBegun, justUndone } from "../model/log";
  import type { Point } from "../model/types";
  import { planningPath, rideTitle } from "../ui/title";
  import Controls from "./Controls.svelte";
  import Corrections from "./Corrections.svelte";
  import Focus from "./Focus.svelte";
  import Gauges from "./Gauges.svelte";
  import Notices from "./Notices.svelte";
  import OdometerDialog from "./OdometerDialog.svelte";
  import RideMap from "./RideMap.svelte";
  import RideMenu, { type Topic } from "./RideMenu.svelte";
  import type { Session } from "./session.svelte";

  const TICK_MILLISECONDS = 30_000;

  const { session }: { session: Session } = $props();
  const view = $derived(session.view);
  const practice = $derived(Boolean(session.ride.head.map?.practice));
  const waiting = $derived(view.moves === 0 && ["draw", view.pocket ? "options" : "direction"].includes(view.phase));
  const planned = $derived(!hasBegun(session.entries));
  const isAtCutoff = $derived(view.pocket || view.metres === view.dice_metres);
  const gps = new Gps();
  const wakeLock = new WakeLock();
  let topic = $state<Topic | null>(null);
  let typing = $state(false);
  let pointing = $state(false);

  /** While the group rides, a phone's screen belongs to the map and the next turn. Each leg begins folded. */
  const isDesktop = new MediaQuery("(width >= 860px) and (height >= 600px)");
  const folds = $derived(((view.leg.length > 0 && !view.paused) || view.phase === "break") && !isDesktop.current);
  let unfolded = $derived(!folds);
  const isFolded = $derived(!unfolded);

  function point(at: Point) {
    pointing = false;
    void attempt(() => session.relocate(at));
  }

  $effect(() => wakeLock.hold());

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
      <IconButton icon={Menu} size={24} label={t("menu.title")} quiet onclick={() => (topic = "menu")} />
    {/snippet}

    <div class={["riding", { pocket: view.pocket, moving: view.leg.length || view.goal, pointing }]}>
      <div class="gauges"><Gauges {view} along={session.place} /></div>

      <div class="focus">
        <Focus {view} along={session.place} />
      </div>

      {#if !view.pocket}
        <div class="ground"><RideMap {session} fix={gps.fix} ontap={pointing ? point : undefined} /></div>
      {/if}

      <div class="notices">
        <div class="doors">
          {#if pointing}
            <p class="notice warning">{t("relocate.hint")}</p>
            <button type="button" class="button" onclick={() => (pointing = false)}>{common("cancel")}</button>
          {:else if view.n === 0 && practice}
            <button type="button" class="button" onclick={() => (topic = "rules")}>{t("rules.title")}</button>
          {:else if !practice && waiting}
            <button type="button" class="button" onclick={() => (topic = "offline")}>{t("offline.short")}</button>
            <button type="button" class="button" onclick={() => (topic = "invite")}>{t("invite.short")}</button>
          {/if}
          {#if isAtCutoff && session.can("more") && !pointing}
            <button type="button" class="button" onclick={() => attempt(() => session.act({ type: "more" }))}>
              <Dices size={20} />{t("act.more")}
            </button>
            {#if view.cutoff !== "guide"}
              <button type="button" class="button" onclick={() => (topic = "budget")}>{t("budget.longer")}</button>
            {/if}
          {/if}
          {#if view.paused && session.can("detour") && !pointing}
            <button type="button" class="button" onclick={() => (topic = "places")}>{t("places.title")}</button>
          {/if}
          {#if view.phase === "break" && !pointing}
            <button type="button" class="button" onclick={() => (topic = "finish")}>{t("finish.title")}</button>
          {:else if view.phase === "detour" && !isFolded && !view.paused && !pointing}
            <button type="button" class="button" onclick={() => attempt(() => session.act({ type: "resume" }))}>
              {t("places.give-up")}
            </button>
          {/if}
          {#if planned && !pointing}
            <a class="button" href="#{planningPath(session.ride)}">{t("menu.replan.short")}</a>
          {/if}
          {#if justUndone(session.entries).length && !pointing}
            <button type="button" class="button" onclick={() => attempt(() => session.redo())}>
              <Redo2 size={20} />{t("hand.redo")}
            </button>
          {/if}
          {#if view.pocket && !waiting}
            <button type="button" class="button" onclick={() => (typing = true)}>
              <Gauge size={20} />{t("pocket.odometer")}
            </button>
          {/if}
        </div>
        <Notices {session} gps={gps.state} maySleep={wakeLock.missing} />
      </div>
      <div class="controls">
        <div class="due">
          <Controls {session} />
          {#if folds}
            <button type="button" class="glove fold" aria-expanded={!isFolded} onclick={() => (unfolded = !unfolded)}>
              <SlidersHorizontal size={22} strokeWidth={2.4} />{t("hand.unfold")}
            </button>
          {/if}
        </div>
        {#if !isFolded}
          <Corrections {session} located={gps.state === "on" && !session.offRoute} />
        {/if}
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
  .sunlight :global(.screen > header) {
    --target: 48px;
  }

  .riding {
    --leg-height: 90px; /* Half a row shows that the list goes on. */
    display: grid;
    grid-template:
      "gauges" auto
      "focus" minmax(120px, 4fr)
      "ground" minmax(0, 3fr)
      "notices" auto
      "controls" auto / minmax(0, 1fr);
    overflow-y: auto;

    &.moving,
    &.pointing {
      grid-template-rows: auto auto minmax(84px, 1fr) auto auto;
    }

    &.pocket {
      grid-template-rows: auto minmax(120px, 1fr) 0 auto auto;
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

    .pointing & {
      display: none;
    }
  }

  .ground {
    --target: 48px;
    grid-area: ground;
    outline: 2px solid var(--ink);
  }

  .notices {
    grid-area: notices;
    min-width: 0;
    padding-top: 2px;
  }

  .doors {
    --target: 48px;
    display: flex;
    flex-wrap: wrap;
    column-gap: 6px;
    padding-inline: 8px;

    & > * {
      flex: auto;
      margin-top: 6px;
      padding-inline: 8px;

      .pocket & {
        margin-bottom: 6px;
      }
    }
  }

  .due {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }

  .due > .fold {
    flex-direction: column;
    gap: 2px;
    padding-inline: 6px;
    font-size: min(0.78rem, 3.6vw);

    &[aria-expanded="true"] {
      background: var(--sunken);
    }
  }

  .controls {
    display: grid;
    grid-area: controls;
    align-content: end;
    gap: 6px;
    padding: 8px;
  }

  /* Most phones, with the browser's bars: the map stands beside the junction. */
  @media (width < 600px) and (height < 780px) {
    .riding {
      --leg-height: 56px;
    }

    .riding:not(.moving, .pocket, .pointing) {
      grid-template:
        "gauges gauges" auto
        "focus ground" minmax(120px, 1fr)
        "notices notices" auto
        "controls controls" auto / minmax(0, 3fr) minmax(0, 2fr);
    }
  }

  @media (width < 600px) and (height < 640px) {
    .sunlight :global(.screen > header),
    .doors {
      --target: 40px;
    }

    .riding {
      --leg-height: 56px;
      --cue-size: 0.75;
    }

    .controls {
      --target: 44px;
      --main-height: 48px;
      gap: 4px;
      padding: 6px;
    }
  }

  @media (width >= 860px) and (height >= 600px) {
    .riding:not(.pocket) {
      --leg-height: none;
      grid-template:
        "ground gauges" auto
        "ground focus" minmax(120px, 1fr)
        "ground notices" auto
        "ground controls" auto / minmax(0, 1fr) 420px;
    }
  }

  /* A phone that lies across the handlebar. */
  @media (width >= 600px) and (height < 600px) {
    .riding,
    .riding:is(.moving, .pocket, .pointing) {
      --leg-height: none;
      grid-template:
        "gauges gauges controls" auto
        "focus ground controls" minmax(0, 1fr)
        "notices notices controls" auto / minmax(0, 3fr) minmax(0, 2fr) 370px;
      width: 100%;
    }

    .pocket .focus {
      grid-column: span 2;
    }
  }
</style>
