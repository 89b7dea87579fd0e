<!-- @component The player: their name, their other devices, and their data. -->
<script lang="ts">
  import { request, send, token } from "../../lib/api/http";
  import { playerName, rename, requestAsPlayer, switchPlayer } from "../../lib/api/identity.svelte";
  import type { Schemas } from "../../lib/api/schemas";
  import { hasServer, serverAnswers } from "../../lib/api/site.svelte";
  import { download } from "../../lib/device/download";
  import { forgetDrafts } from "../../lib/draft.svelte";
  import { t as common } from "../../lib/locales";
  import { navigate } from "../../lib/router.svelte";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt, toast } from "../../lib/ui/toasts.svelte";
  import type { Games } from "../../table/games";
  import OtherPeople from "../../table/lobby/OtherPeople.svelte";
  import { t } from "./locales";

  const { games }: { games: Games } = $props();
  let name = $derived(playerName.value);
  let transfer = $state.raw<Schemas["Transfer"] | null>(null);
  let deleting = $state(false);
  const lacksServer = $derived(hasServer && !serverAnswers());

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (await attempt(() => rename(hasServer ? name : name.trim()))) toast(t("name.saved"));
  }

  const offerTransfer = new Task(async () => (transfer = await requestAsPlayer("POST", "players/me/transfer")));

  const exportData = async () => download("zugwerk-data.json", await (await send("GET", "players/me/export")).blob());

  async function deleteData() {
    await request("DELETE", "players/me");
    await Promise.all(games.map((game) => game.forget?.()));
    for (const kind of ["chat.", "setup.", "event.", "club."]) forgetDrafts(kind);
    switchPlayer();
    toast(t("delete.done"));
    navigate("/");
  }
</script>

<section class="card stack">
  <h2>{t("you")}</h2>
  <form class="row" onsubmit={save}>
    <input
      class="input grow"
      aria-label={common("name")}
      placeholder={common("name")}
      required
      maxlength="40"
      bind:value={name}
    >
    <button type="submit" class="button primary" disabled={name === playerName.value || lacksServer}>
      {t("name.save")}
    </button>
  </form>
  {#if hasServer}
    <p class="muted small">{t(lacksServer ? "you.no-server" : "you.text")}</p>
    <fieldset class="row small" disabled={lacksServer}>
      <button type="button" class="button" onclick={offerTransfer.run}>{t("transfer")}</button>
      {#if token.value}
        <button type="button" class="button" onclick={() => attempt(exportData)}>{t("export")}</button>
        <button type="button" class="button danger" onclick={() => (deleting = true)}>{t("delete")}</button>
      {/if}
    </fieldset>
    <OtherPeople />
  {:else}
    <p class="muted small">{t("you.here")}</p>
  {/if}
</section>

{#if transfer}
  <Dialog title={t("transfer")} onclose={() => (transfer = null)}>
    <p>{t("transfer.text", { minutes: Math.round(transfer.seconds / 60) })}</p>
    <Share path="/transfer/{transfer.code}" label={t("transfer.link")} />
  </Dialog>
{/if}
{#if deleting}
  <Confirm title={t("delete")} text={t("delete.text")} onconfirm={deleteData} onclose={() => (deleting = false)} />
{/if}
