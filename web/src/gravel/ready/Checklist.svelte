<!-- @component Checks what a page can know of the phone that it is on. What needs a permission waits for a tap. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { installation, installed } from "../../lib/device/installation.svelte";
  import { offline } from "../../lib/device/offline.svelte";
  import FileButton from "../../lib/ui/FileButton.svelte";
  import OfflineStatus from "../../lib/ui/OfflineStatus.svelte";
  import Spinner from "../../lib/ui/Spinner.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { type Fix, Gps } from "../device/gps.svelte";
  import { say, voiceWanted } from "../device/voice";
  import type { StoredRide } from "../storage/database";
  import { rideTitle } from "../ui/title";
  import Check, { type Verdict } from "./Check.svelte";
  import { t } from "./locales";
  import { openRideFile } from "./ride-file";

  /** A position from Wi-Fi or the mobile network is rougher than this, and cannot tell junctions apart. */
  const ROUGH_METRES = 50;
  /** Only Apple's phones and tablets have `standalone`. They give an installed app a storage of its own. */
  const mustInstall = "standalone" in navigator && !navigator.standalone;

  const { ride, onride }: { ride: StoredRide | undefined; onride(): void } = $props();
  const gps = new Gps();
  let stopWatching: (() => void) | undefined;
  let best = $state.raw<Fix | null>(null);
  let voice = $state<"untried" | "asking" | "heard" | "unheard" | "none">("untried");
  let screen = $state<"untried" | "on" | "refused">("untried");
  onDestroy(() => stopWatching?.());

  const position = $derived(best ? (best.accuracy > ROUGH_METRES ? "rough" : "on") : gps.state);
  const judged = (state: string, good: string, ...open: string[]): Verdict =>
    state === good ? "good" : open.includes(state) ? "open" : "limited";
  const verdicts = $derived({
    installed: judged(installed.current ? "yes" : mustInstall ? "must" : "no", "yes", "must"),
    saved: judged(offline.saved ? "yes" : "no", "yes", "no"),
    ride: judged(ride ? "yes" : "no", "yes", "no"),
    gps: judged(position, "on", "off", "searching"),
    voice: judged(voice, "heard", "untried", "asking"),
    screen: judged(screen, "on", "untried"),
  });
  const count = (verdict: Verdict) => Object.values(verdicts).filter((each) => each === verdict).length;

  const opening = new Task(async (file: File) => {
    if (await openRideFile(file, { show: false })) throw new Error(t("file.no-pack", { name: file.name }));
    onride();
  });

  function tryGps() {
    stopWatching?.();
    stopWatching = gps.watch((fix) => {
      if (fix.accuracy <= (best?.accuracy ?? Infinity)) best = fix;
      if (fix.accuracy <= ROUGH_METRES) stopWatching?.();
    });
  }

  function tryVoice() {
    voiceWanted.value = true;
    voice = say(t("voice.sample")) ? "asking" : "none";
  }

  async function tryScreen() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    screen = lock ? "on" : "refused";
    await lock?.release();
  }
</script>

{#snippet tap(label: string, onclick: () => unknown)}
  <button type="button" class="button small" {onclick}>{label}</button>
{/snippet}

{#if !isSecureContext}
  <p class="notice warning">{t("insecure")}</p>
{/if}
<ul class="plain">
  <Check
    title={t("installed")}
    verdict={verdicts.installed}
    text={t(installed.current ? "installed.yes" : mustInstall ? "installed.must" : "installed.no")}
  >
    {#if installation.offer}
      <div class="row">{@render tap(t("installed.do"), () => installation.offer?.prompt())}</div>
    {/if}
  </Check>
  <Check title={t("saved")} verdict={verdicts.saved} text={offline.saved ? t("saved.yes") : undefined}>
    {#if !offline.saved}
      <OfflineStatus />
    {/if}
  </Check>
  <Check title={t("ride")} verdict={verdicts.ride} text={ride ? undefined : t("ride.no")}>
    {#if ride}
      <p class="small"><a href="#/gravel/ride/{ride.id}">{rideTitle(ride.head)}</a></p>
    {/if}
    {#if opening.running}
      <Spinner />
    {:else}
      <div class="row small"><FileButton label={t("file.open")} onfile={opening.run} /></div>
    {/if}
  </Check>
  <Check
    title={t("gps")}
    verdict={verdicts.gps}
    text={t(`gps.${position}`, { metres: Math.round(best?.accuracy ?? 0) })}
  >
    {#if position === "off" || position === "denied"}
      <div class="row">{@render tap(t("gps.try"), tryGps)}</div>
    {/if}
  </Check>
  <Check title={t("voice")} verdict={verdicts.voice} text={t(`voice.${voice}`)}>
    {#if voice === "asking"}
      <div class="row">
        {@render tap(t("yes"), () => (voice = "heard"))}
        {@render tap(t("no"), () => (voice = "unheard"))}
      </div>
    {:else if voice !== "heard"}
      <div class="row">{@render tap(t("voice.try"), tryVoice)}</div>
    {/if}
  </Check>
  <Check title={t("screen")} verdict={verdicts.screen} text={t(`screen.${screen}`)}>
    {#if screen !== "on"}
      <div class="row">{@render tap(t("screen.try"), tryScreen)}</div>
    {/if}
  </Check>
</ul>
<div class="notice stack" role="status">
  {#if count("open")}
    <strong>{t("summary.open", { count: count("open") })}</strong>
  {:else}
    <strong>{count("limited") ? t("summary.limited", { count: count("limited") }) : t("summary.good")}</strong>
    <p class="small">{t("summary.rehearse")}</p>
  {/if}
</div>
