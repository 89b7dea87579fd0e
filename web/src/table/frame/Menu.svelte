<!-- @component All that one can do at a table besides moving. -->
<script lang="ts">
  import { aloud, canSpeak } from "../../characters/voice";
  import { download } from "../../lib/device/download";
  import { toggleFullScreen } from "../../lib/device/full-screen";
  import { soundsOn } from "../../lib/device/preferences";
  import { t as common } from "../../lib/locales";
  import Notifications from "../../lib/push/Notifications.svelte";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { Scene } from "../board-ui";
  import Rules from "../lobby/Rules.svelte";
  import { t } from "../locales";
  import { hasRemotePerson, isFromLobby } from "../scene";
  import DaysPicker from "../setup/DaysPicker.svelte";
  import { getTable } from "./context";
  import LeaveSeat from "./LeaveSeat.svelte";
  import Resign from "./Resign.svelte";

  const { scene, onclose }: { scene: Scene; onclose(): void } = $props();
  const { session, ui } = getTable();
  const view = $derived(session.view);
  const ownSeats = $derived(view.result ? [] : [...view.seats.keys()].filter((index) => view.seats[index]?.mine));
  const stillIn = $derived(ownSeats.filter((index) => ui.isPlaying(view.state, index)));
  const mayPropose = $derived(ownSeats.length > 0 && view.status !== "waiting" && !view.trial);
  const mayDelete = $derived(view.host && !session.competing && (view.status === "waiting" || !hasRemotePerson(view)));
  let asking = $state<"resign" | "leave" | "delete" | "correspondence" | "draw" | "adjudication" | "holiday" | null>(
    null,
  );
  let seconds = $state<number | undefined>(3 * 86_400);

  const propose = (kind: string, more = {}) => session.command("POST", "/proposal", { kind, ...more });

  const andClose = new Task(async (task: () => unknown) => {
    await task();
    onclose();
  }).run;

  async function save(route: string, suffix: string) {
    const file = await session.backend.download(`tables/${view.id}/${route}`);
    download(`zugwerk-${view.game}-${new Date().toISOString().slice(0, 10)}.${suffix}`, file);
  }

  async function remove() {
    await session.ask("DELETE", "");
    navigate("/", { replace: true });
  }
</script>

{#snippet item(label: string, onclick: () => unknown, danger = false, needsServer = true)}
  <button type="button" class={["button", { danger }]} disabled={needsServer && session.offline} {onclick}>
    {label}
  </button>
{/snippet}

{#if asking === "resign"}
  <Resign seats={stillIn} {onclose} />
{:else if asking === "leave"}
  <LeaveSeat {onclose} />
{:else if asking === "delete"}
  <Confirm title={t("delete")} text={t("delete.text")} onconfirm={remove} {onclose} />
{:else if asking === "holiday"}
  {#await import("../correspondence/HolidayDialog.svelte") then { default: HolidayDialog }}
    <HolidayDialog {onclose} />
  {/await}
{:else if asking === "draw"}
  <Confirm title={t("draw")} text={t("consent.text")} onconfirm={() => propose("draw")} {onclose} />
{:else if asking === "adjudication"}
  <Confirm
    title={ui.adjudication()}
    text="{t("consent.text")} {ui.adjudicationRule?.(view.options) ?? ""}"
    onconfirm={() => propose("adjudication")}
    {onclose}
  />
{:else if asking === "correspondence"}
  <Dialog title={t("correspondence")} {onclose}>
    <p>{t("correspondence.text")}</p>
    <DaysPicker bind:seconds />
    {#if seconds}
      <p class="muted small">{t("clock.lapse", { sequel: ui.lapse() })}</p>
    {/if}
    <button type="button" class="button primary" onclick={() => andClose(() => propose("correspondence", { seconds }))}>
      {t("propose")}
    </button>
  </Dialog>
{:else}
  <Dialog title={t("menu")} {onclose}>
    <Rules offer={view} {ui} />
    {#if session.offline}
      <p class="notice warning small">{common("error.unreachable")}</p>
    {/if}
    <div class="items small">
      {#if mayPropose}
        {@render item(t("takeback"), () => andClose(() => propose("takeback")))}
      {/if}
      {#if mayPropose && stillIn.length}
        {#if view.seats.length > 1}
          {@render item(t("draw"), () => (asking = "draw"))}
          {@render item(ui.adjudication(), () => (asking = "adjudication"))}
        {/if}
        {#if hasRemotePerson(view) && view.clock.kind !== "correspondence"}
          {@render item(t("correspondence"), () => (asking = "correspondence"))}
        {:else if view.clock.kind === "correspondence" && !session.isLocal}
          {@render item(t("holiday"), () => (asking = "holiday"))}
        {/if}
      {/if}
      {#if view.host && !isFromLobby(view) && view.status === "playing"}
        {@render item(t("pause"), () => andClose(() => session.command("PUT", "/pause", { paused: true })))}
      {/if}
      {#each ui.links?.(scene) ?? [] as link (link.label)}
        <a class="button" href="#{link.path}">{link.label}</a>
      {/each}
      {#if !session.competing}
        {@render item(t("save"), () => andClose(() => save("record", "json")))}
      {/if}
      {@render item(t("export"), () => andClose(() => save("moves", "txt")))}
      {#if document.fullscreenEnabled}
        {@render item(t("full-screen"), () => andClose(toggleFullScreen), false, false)}
      {/if}
      {#if stillIn.length && view.status !== "waiting"}
        {@render item(t("resign"), () => (asking = "resign"), true)}
      {:else if ownSeats.length && !view.host && view.status === "waiting"}
        {@render item(t("seat.leave"), () => (asking = "leave"), true)}
      {/if}
      {#if mayDelete}
        {@render item(t("delete"), () => (asking = "delete"), true)}
      {/if}
    </div>
    {#if ui.Settings}
      <ui.Settings {scene} />
    {/if}
    <Switch label={common("sounds")} bind:checked={soundsOn.value} />
    {#if view.seats.some((seat) => seat.character) && canSpeak()}
      <Switch label={t("voices")} bind:checked={aloud.value} />
    {/if}
    {#if ownSeats.length && hasRemotePerson(view)}
      <Notifications />
    {/if}
    {#if session.isLocal}
      {#await import("../transfer/TakeToServer.svelte") then { default: TakeToServer }}
        <TakeToServer {session} />
      {/await}
    {:else if view.host}
      <Switch
        label={t("watchable")}
        checked={view.watchable}
        disabled={session.offline}
        onchange={(watchable) => attempt(() => session.command("PATCH", "", { watchable }))}
      />
    {/if}
    {#if view.watchable}
      <Share path="/table/{view.id}" label={t("watchable.link")} qr={false} />
      <p class="muted small">{t("watchers", { count: session.presence?.watchers ?? 0 })}</p>
    {/if}
  </Dialog>
{/if}

<style>
  .items {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;

    & :global(.button) {
      padding-inline: 8px;
      text-align: center;
    }
  }
</style>
