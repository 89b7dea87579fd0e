<script lang="ts">
  import { untrack } from "svelte";
  import Credit from "../../characters/Credit.svelte";
  import { isUnreachable } from "../../lib/api/http";
  import { playerName, rename } from "../../lib/api/identity.svelte";
  import { hasServer, serverAnswers } from "../../lib/api/site.svelte";
  import { canPlayHere, playsHere, prefersHere } from "../../lib/backend";
  import { t as common } from "../../lib/locales";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { offerUndo } from "../../lib/ui/toasts.svelte";
  import type { BoardUi, Setup } from "../board-ui";
  import { needsOthers, openTable } from "../create";
  import { t } from "../locales";
  import ClockPicker from "./ClockPicker.svelte";
  import SeatsEditor from "./SeatsEditor.svelte";

  interface Props {
    game: string;
    ui: BoardUi;
    defaults: Setup;
    /** What the player chose on an earlier visit. */
    earlier: Setup | null;
    /** Called with null while nothing differs from the defaults. */
    onchange(setup: Setup | null): void;
    onopened(): void;
  }

  const { game, ui, defaults, earlier, onchange, onopened }: Props = $props();
  const fresh = untrack(() => JSON.stringify(defaults));
  let setup = $state<Setup>(untrack(() => earlier ?? JSON.parse(fresh)));
  let resumed = $state(untrack(() => JSON.stringify(setup) !== fresh));
  const invites = $derived(needsOthers(setup));
  const here = $derived(!invites && (playsHere() || (canPlayHere() && !serverAnswers())));
  const lacksServer = $derived(invites && !serverAnswers());

  async function open() {
    const seats = setup.seats.map((seat) => ({ ...seat, name: seat.name?.trim() || undefined }));
    const ownName = seats.find((seat) => seat.kind === "local")?.name;
    if (ownName && !playerName.value)
      await rename(ownName).catch((error) => (here && isUnreachable(error)) || Promise.reject(error));
    await openTable(game, { ...setup, seats, listed: invites && setup.listed });
  }

  const start = new Task(() => open().then(onopened));

  function startAfresh() {
    const before = setup;
    setup = JSON.parse(fresh);
    resumed = false;
    offerUndo(t("setup.afresh.done"), () => (setup = before));
  }

  // Only looking at a set-up under another address must not replace the draft.
  let reported = untrack(() => JSON.stringify(setup));
  $effect(() => {
    const now = JSON.stringify(setup);
    if (now !== reported) onchange(now === fresh ? null : setup);
    reported = now;
  });
</script>

{#if resumed}
  <div class="notice row small">
    <p class="grow">{t("setup.draft")}</p>
    <button type="button" class="button" onclick={startAfresh}>{t("setup.afresh")}</button>
  </div>
{/if}
<div class="columns">
  <div class="stack">
    <SeatsEditor bind:seats={setup.seats} options={setup.options} {ui} />
    <section class="card stack">
      <h2>{t("clock")}</h2>
      <ClockPicker bind:clock={setup.clock} {ui} {here} />
    </section>
    {#if !invites && hasServer && canPlayHere()}
      <section class="card stack">
        <Switch
          label={t("setup.here")}
          hint={t(here ? "setup.here.on" : "setup.here.off")}
          checked={here}
          disabled={!serverAnswers()}
          onchange={(on) => (prefersHere.value = on)}
        />
      </section>
    {/if}
    {#if invites}
      <section class="card stack">
        <h2>{t("setup.online")}</h2>
        <Switch
          label={t("listed")}
          hint={t("listed.hint")}
          checked={!!setup.listed}
          onchange={(on) => (setup.listed = on)}
        />
        <Switch label={t("watchable")} checked={!!setup.watchable} onchange={(on) => (setup.watchable = on)} />
      </section>
    {/if}
  </div>
  <div class="stack">
    {#if ui.Options}
      <section class="card stack" aria-label={t("rules")}><ui.Options bind:setup /></section>
    {/if}
    {#if ui.computer}
      <Credit />
    {/if}
  </div>
</div>
{#if lacksServer}
  <p class="notice warning" role="status">{t("setup.no-server")}</p>
{/if}
<div class="start">
  <button type="button" class="button primary" disabled={start.running || lacksServer} onclick={start.run}>
    {invites ? t("setup.open") : common("start")}
  </button>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }

  .start {
    --target: 50px;
    position: sticky;
    z-index: 2;
    bottom: calc(12px + env(safe-area-inset-bottom));
    align-self: center;
    width: min(100%, 380px);

    & button {
      width: 100%;
      box-shadow: var(--shadow);
    }
  }
</style>
