<!-- @component What the table waits for, and the one thing to do about it. -->
<script lang="ts">
  import { language } from "../../lib/i18n";
  import { t as common } from "../../lib/locales";
  import { attempt, errorText } from "../../lib/ui/toasts.svelte";
  import WarmingUp from "../../lib/ui/WarmingUp.svelte";
  import { t } from "../locales";
  import { botDeclined, decliners, seatNames } from "../names";
  import { isMyTurn } from "../scene";
  import { getTable } from "./context";
  import Ended from "./Ended.svelte";
  import Proposal from "./Proposal.svelte";
  import Reservation from "./Reservation.svelte";
  import StandIn from "./StandIn.svelte";

  const { sending, oninvite }: { sending: boolean; oninvite(seat: number): void } = $props();
  const { session, replay, ui } = getTable();
  const view = $derived(session.view);
  const invitable = $derived(view.seats.findIndex((seat) => seat.vacant && seat.invite));
  const awaitsMe = $derived(view.seats.some((seat) => seat.awaits_me));
  const declined = $derived(view.host ? decliners(view.seats) : null);
  const unanswered = $derived(
    view.challenge && (awaitsMe || (view.host && view.seats.some((seat) => seat.reserved || seat.declined))),
  );
  const byCorrespondence = $derived(view.clock.kind === "correspondence" && !session.isLocal);
  const spare = $derived(ui.showsTurn && view.status === "playing" && !replay.past);

  const when = (time: number) =>
    new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

  const text = $derived.by(() => {
    if (replay.past) return t("status.past", { move: replay.index, moves: replay.line.length });
    if (view.status === "paused") return t("status.paused");
    if (awaitsMe) return t("status.reserved");
    if (view.status === "waiting") {
      const vacant = view.seats.filter((seat) => seat.vacant);
      const known = vacant.every((seat) => seat.reserved);
      return known ? t("status.awaited", { names: seatNames(vacant) }) : t("status.waiting", { count: vacant.length });
    }
    const alone = view.seats.filter((seat) => seat.mine).length === 1;
    if (isMyTurn(view) && alone) return common("turn.yours");
    return common("turn.of", { name: seatNames(view.seats, [view.to_move ?? 0]) });
  });
</script>

<div class="stack" style:--gap="6px">
  {#if session.offline}
    <p class="notice warning small" role="alert">
      {t("status.offline")}
      {session.lastSeen === null ? "" : t("status.seen", { when: when(session.lastSeen) })}
      {sending ? t("status.offline.sending") : view.clock.running ? "" : t("status.offline.safe")}
      {view.clock.running ? t("status.offline.clock") : ""}
    </p>
  {/if}
  {#if session.trouble}
    <p class="notice warning small" role="alert">{errorText(session.trouble)}</p>
  {/if}
  {#if view.unseated}
    <p class="notice small" role="alert">{common(`error.seat-${view.unseated}`)}</p>
  {/if}
  {#if view.result}
    <Ended />
  {:else if unanswered}
    {#await import("./Challenge.svelte") then { default: Challenge }}
      <Challenge />
    {/await}
  {:else if declined}
    <p class="notice small" role="status">
      {t("rematch.declined", declined)}
      {botDeclined(view.seats) ? t("bot.declined") : ""}
    </p>
  {/if}
  {#if !(view.result || unanswered) || replay.past}
    <div class={["line row nowrap", { mine: isMyTurn(view) && !replay.past, spare }]}>
      <p class="grow" role="status">{text}</p>
      {#if replay.past}
        <button type="button" class="button" onclick={() => replay.step(Infinity)}>{t("history.now")}</button>
      {:else if view.status === "paused" && view.host}
        <button
          type="button"
          class="button primary"
          onclick={() => attempt(() => session.command("PUT", "/pause", { paused: false }))}
        >
          {t("resume")}
        </button>
      {:else if awaitsMe}
        <Reservation />
      {:else if invitable >= 0}
        <button type="button" class="button primary" onclick={() => oninvite(invitable)}>{t("invite")}</button>
      {:else if ui.computer}
        <StandIn />
      {/if}
    </div>
  {/if}
  {#if byCorrespondence}
    {#await import("../correspondence/Notices.svelte") then { default: Notices }}
      <Notices {session} />
    {/await}
  {/if}
  {#if !session.isLocal && view.status === "playing" && view.seats[view.to_move ?? -1]?.kind === "bot"}
    <WarmingUp game={view.game} />
  {/if}
  {#if view.proposal}
    <Proposal proposal={view.proposal} />
  {:else if view.declined}
    <Proposal proposal={view.declined} declined />
  {/if}
</div>

<style>
  .line {
    --target: 34px;
    min-height: 42px;
    padding: 4px 4px 4px 14px;
    border-radius: 12px;
    background: var(--sunken);
    font-size: 0.94rem;
    font-weight: 560;
    overflow-wrap: anywhere;
  }

  @media (width < 600px) {
    .spare:not(:has(:global(button))) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .mine {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
