<!-- @component One seat: its invitation, its colour and mark, and what the host can do with it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Character } from "../../characters/cast";
  import { t as common } from "../../lib/locales";
  import Confirm from "../../lib/ui/Confirm.svelte";
  import Dialog from "../../lib/ui/Dialog.svelte";
  import Share from "../../lib/ui/Share.svelte";
  import Switch from "../../lib/ui/Switch.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { ComputerPlan, SeatPlan } from "../board-ui";
  import { t } from "../locales";
  import { seatName } from "../names";
  import { hasRemotePerson, isFromLobby } from "../scene";
  import ComputerFields from "../setup/ComputerFields.svelte";
  import StylePicker from "../setup/StylePicker.svelte";
  import { describeStrength, t as strength } from "../strength";
  import type { Seat } from "../types";
  import { getTable } from "./context";
  import LeaveSeat from "./LeaveSeat.svelte";

  const { index: picked, playing, onclose }: { index: number; playing: number[]; onclose(): void } = $props();
  const { session, ui, conversation, deals } = getTable();
  const index = untrack(() => picked);
  const view = $derived(session.view);
  const seat = $derived(view.seats[index] as Seat);
  const waiting = $derived(view.status === "waiting");
  const reservation = $derived(view.challenge ? "invite.challenged" : "invite.reserved");
  const mayReissue = $derived(
    !view.result &&
      !view.trial &&
      !session.isLocal &&
      seat.kind !== "bot" &&
      (seat.mine || (view.host && !isFromLobby(view))),
  );
  let computer = $state.raw<ComputerPlan>({ kind: "bot", level: "easy" });
  let asking = $state.raw<{ title: string; text: string; onconfirm(): unknown } | null>(null);
  let leaving = $state(false);
  let wasVacant = false;

  const change = (method: string, route: string, body?: object) =>
    session.command(method, `/seats/${index}${route}`, body);

  /** Carry out a change at once, or after asking if it takes something from somebody. */
  const perform = new Task((title: string, loss: string | false, run: () => Promise<void>) => {
    if (!loss) return run();
    asking = { title, text: loss, onconfirm: run };
  }).run;

  function fill(title: string, plan: SeatPlan) {
    const someones = seat.reserved || (seat.kind !== "bot" && !seat.vacant && !seat.mine);
    perform(title, someones && t("seat.loses", { name: seatName(seat) }), () => change("PUT", "", plan));
  }

  const reissue = () =>
    perform(t("invite.new"), !!seat.invite && t("invite.new.text"), () => change("POST", "/invite"));

  // The invitation has done its job once the seat is taken.
  $effect(() => {
    if (wasVacant && !seat.vacant) onclose();
    wasVacant = seat.vacant;
  });
</script>

{#if asking}
  <Confirm {...asking} onclose={() => (asking = null)} />
{:else if leaving}
  <LeaveSeat onclose={() => (leaving = false)} />
{:else}
  <Dialog title={[...new Set([seatName(seat), common(`colour.${seat.colour}`)])].join(" · ")} {onclose}>
    {#await deals then loaded}
      {#if loaded}
        <loaded.SeatDeals {session} partner={index} {playing} ondone={onclose} />
      {/if}
    {/await}
    {#if seat.invite}
      <p>
        {t(seat.reserved ? reservation : seat.vacant ? "invite.text" : "invite.takeover", { name: seat.name })}
      </p>
      <Share path="/join/{view.id}/{seat.invite}" label={t("invite.link")} />
    {/if}
    {#if seat.mine}
      <StylePicker
        colour={seat.colour}
        mark={seat.mark}
        marks={ui.marks}
        onchange={(style) => attempt(() => change("PATCH", "", style))}
      />
    {:else if !seat.vacant}
      {#if seat.program}
        <p>{t("seat.program.text")}</p>
      {:else if seat.level}
        <p>
          {t("seat.computer", { level: common(`level.${seat.level}`) })}
          {#if seat.level === "adaptive" && view.adaptation}
            {strength("playing", { strength: describeStrength(view.adaptation.play) })}
          {/if}
          {seat.character && ui.blurb(seat.character as Character)}
        </p>
      {/if}
      <Switch label={t("mute")} checked={conversation.isMuted(index)} onchange={(on) => conversation.mute(index, on)} />
    {/if}
    {#if mayReissue}
      <button type="button" class="button" onclick={reissue}>
        {t(seat.mine && !seat.invite ? "invite.pass" : "invite.new")}
      </button>
    {/if}
    {#if waiting && view.host}
      {#if seat.vacant}
        <button type="button" class="button" onclick={() => fill(t("fill.local"), { kind: "local" })}>
          {t("fill.local")}
        </button>
        {#if ui.computer}
          <div class="computer">
            <ComputerFields
              plan={computer}
              {ui}
              unfolded={false}
              taken={view.seats.flatMap((other) => other.character ?? [])}
              onchange={(plan) => (computer = plan)}
            />
            <button type="button" class="button" onclick={() => fill(t("fill.bot"), computer)}>{t("fill.bot")}</button>
          </div>
        {/if}
      {:else}
        <button type="button" class="button danger" onclick={() => fill(t("seat.clear"), { kind: "invite" })}>
          {t("seat.clear")}
        </button>
      {/if}
    {:else if waiting && seat.mine && hasRemotePerson(view)}
      <button type="button" class="button danger" onclick={() => (leaving = true)}>{t("seat.leave")}</button>
    {/if}
  </Dialog>
{/if}

<style>
  .computer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
</style>
