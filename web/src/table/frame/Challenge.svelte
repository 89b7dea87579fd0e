<!-- @component A challenge before the start: its rules and the answer to it, or the wait for that and the way out. -->
<script lang="ts">
  import { navigate } from "../../lib/router.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import Rules from "../lobby/Rules.svelte";
  import { t } from "../locales";
  import { botDeclined, decliners, hostName, seatNames } from "../names";
  import { clubPath } from "../scene";
  import { getTable } from "./context";

  const { session, ui } = getTable();
  const view = $derived(session.view);
  const own = $derived(view.seats.findIndex((seat) => seat.awaits_me));
  const awaited = $derived(view.seats.filter((seat) => seat.reserved));
  const declined = $derived(decliners(view.seats));
  // A table leaves its club when it is declined.
  const origin = session.view.club ? clubPath(session.view.club) : "/";
  const answer = new Task((send: () => Promise<void>) => send());

  const accept = () => answer.run(() => session.command("POST", "/join", {}));
  const leaveBy = (...call: Parameters<typeof session.ask>) =>
    answer.run(() => session.ask(...call).then(() => navigate(origin, { replace: true })));
</script>

<div class="notice stack">
  {#if own >= 0}
    <p role="status">{t("challenge.from", { name: hostName(view.seats) })}</p>
    <div class="row">
      <button type="button" class="button grow" onclick={() => leaveBy("PUT", `/seats/${own}`, { kind: "invite" })}>
        {t("decline")}
      </button>
      <button type="button" class="button primary grow" onclick={accept}>{t("challenge.accept")}</button>
    </div>
    <Rules offer={view} {ui} />
  {:else}
    <p role="status">
      {declined ? t("challenge.declined", declined) : t("challenge.waiting", { names: seatNames(awaited) })}
      {botDeclined(view.seats) ? t("bot.declined") : ""}
    </p>
    <button type="button" class="button" onclick={() => leaveBy("DELETE", "")}>
      {t(declined ? "challenge.close" : "withdraw")}
    </button>
  {/if}
</div>

<style>
  .notice {
    --gap: 8px;
    --target: 38px;
    --sunken: var(--surface);
  }

  p {
    font-weight: 560;
    overflow-wrap: anywhere;
  }
</style>
