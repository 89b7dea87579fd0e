<!-- @component What a call needs from this device's person, or why it does not work. -->
<script lang="ts">
  import { seatNames } from "../names";
  import type { Conversation } from "./conversation.svelte";
  import { t } from "./locales";
  import type { Peer } from "./peer.svelte";

  const { conversation }: { conversation: Conversation } = $props();
  const call = $derived(conversation.call);
  let elsewhere = $state(false);

  /** The names of those whose devices fit. */
  function who(fits: (peer: Peer) => boolean): string {
    const peers = [...call.peers.values()].filter(fits);
    const seats = new Set(peers.flatMap((peer) => peer.seats.slice(0, 1)));
    return peers.length ? seatNames(conversation.session.view.seats, [...seats]) || t("host") : "";
  }

  const calling = $derived(who(({ state }) => state.camera || state.microphone));
  const screen = $derived(who(({ state }) => state.screen));
  const unreachable = $derived(who((peer) => peer.failed));
</script>

{#if screen && call.room === "alone" && !elsewhere}
  <div class="notice small row" style:--target="36px">
    <p style:width="100%" role="status">{t("room.ask", { names: screen })}</p>
    <button type="button" class="button grow" onclick={() => (elsewhere = true)}>{t("room.no")}</button>
    <button type="button" class="button primary grow" onclick={() => conversation.enter("silent")}>
      {t("room.yes")}
    </button>
  </div>
{:else if calling && !call.agreed && call.room !== "silent"}
  <div class="notice small row" style:--target="36px">
    <p style:width="100%" role="status">{t("call.ask", { names: calling })}</p>
    <button type="button" class="button grow" onclick={() => (call.agreed = true)}>{t("call.join")}</button>
  </div>
{/if}
{#if unreachable}
  <p class="notice warning small" role="alert">{t("call.failed", { names: unreachable })}</p>
{/if}
