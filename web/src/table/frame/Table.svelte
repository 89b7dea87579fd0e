<!-- @component The frame around a game's board: seats, status, the side panel and the menu. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis-vertical";
  import { onDestroy, onMount, untrack } from "svelte";
  import { t as common } from "../../lib/locales";
  import NotificationOffer from "../../lib/push/NotificationOffer.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import Screen from "../../lib/ui/Screen.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import type { BoardUi } from "../board-ui";
  import { t } from "../locales";
  import type { Replay } from "../replay.svelte";
  import { clubPath, hasRemotePerson, isMyTurn, scenes } from "../scene";
  import CallButtons from "../talk/CallButtons.svelte";
  import CallNotices from "../talk/CallNotices.svelte";
  import type { Conversation } from "../talk/conversation.svelte";
  import Reactions from "../talk/Reactions.svelte";
  import { setTable } from "./context";
  import Menu from "./Menu.svelte";
  import Seats from "./Seats.svelte";
  import Side from "./Side.svelte";
  import Status from "./Status.svelte";

  interface Props {
    title: string;
    conversation: Conversation;
    replay: Replay;
    ui: BoardUi;
    /** The seat whose dialog is open at first. */
    seat: number | null;
  }

  const { title, conversation, replay, ui, seat }: Props = $props();
  const session = untrack(() => conversation.session);
  const view = $derived(session.view);
  const currentScene = untrack(() => scenes(session, replay));
  const scene = $derived(currentScene());
  const deals = session.view.seats.length > 2 ? import("../deals") : null;
  const clubLine = session.view.club ? import("../club/ClubLine.svelte").catch(() => null) : null;
  const playing = $derived([...view.seats.keys()].filter((index) => ui.isPlaying(view.state, index)));
  untrack(() => setTable({ session, replay, ui, conversation, deals }));
  let seatsHeight = $state(0);
  let menuOpen = $state(false);
  let openSeat = $state(untrack(() => seat));
  const sending = new Task((action: string) => session.act(action));
  let warning = $state<{ allows(action: string): Promise<boolean> }>();
  const play = async (action: string) => (!warning || (await warning.allows(action))) && sending.run(action);

  const mayPoint = $derived(conversation.isShared && conversation.ownSeat >= 0);
  const point = $derived(
    mayPoint ? (place: string) => conversation.call.point(place, conversation.ownSeat) : undefined,
  );
  const pointed = $derived.by(() => {
    const { place = "", seat = -1 } = conversation.call.pointed ?? {};
    const colour = untrack(() => view.seats[seat]?.colour);
    return colour && !conversation.isMuted(seat) ? { place, colour } : null;
  });

  function announce() {
    if (!replay.past) replay.stepped = null;
    const move = replay.line.at(-1);
    if (!session.fresh) return;
    if (view.seats[move?.seat ?? -1]?.mine) conversation.dropStaleCaptions();
    if (view.result) return conversation.sound("end");
    if (move?.seq === view.seq) conversation.sound(ui.sound?.(move) ?? "move");
    if (isMyTurn(view) && hasRemotePerson(view)) conversation.sound("turn");
  }

  onMount(() => {
    if (session.unsent) sending.run(session.unsent);
  });
  onDestroy(() => replay.stop());

  $effect(() => {
    document.body.style.setProperty("--seats-height", `${seatsHeight}px`);
    return () => document.body.style.removeProperty("--seats-height");
  });

  $effect.pre(() => {
    if (session.entries) untrack(announce);
  });
</script>

<Screen
  {title}
  back={view.club ? clubPath(view.club) : "/"}
  tab={isMyTurn(view) ? `● ${common("turn.yours")} · ${title}` : title}
>
  {#snippet actions()}
    {#if conversation.isShared}
      <CallButtons {conversation} />
    {/if}
    <IconButton icon={Ellipsis} label={t("menu")} quiet onclick={() => (menuOpen = true)} />
  {/snippet}
  <div class="table" data-seq={view.seq}>
    <div class="seats" bind:offsetHeight={seatsHeight}><Seats {scene} onpick={(seat) => (openSeat = seat)} /></div>
    <div class="board">
      <ui.Board {scene} {play} {point} {pointed} />
      <Reactions {conversation} />
    </div>
    <div class="status stack">
      <CallNotices {conversation} />
      {#await clubLine then loaded}
        {#if loaded && view.club}
          <loaded.default {view} club={view.club} />
        {/if}
      {/await}
      {#if view.clock.kind === "correspondence" && !view.result && conversation.ownSeat >= 0 && hasRemotePerson(view)}
        <NotificationOffer />
      {/if}
      {#await deals then loaded}
        {#if loaded}
          <loaded.Prompt {conversation} {playing} />
          <loaded.Warning {session} bind:this={warning} />
        {/if}
      {/await}
      <Status sending={sending.running} oninvite={(seat) => (openSeat = seat)} />
    </div>
    <Side {scene} {play} {point} {pointed} />
  </div>
</Screen>

{#if menuOpen}
  <Menu {scene} onclose={() => (menuOpen = false)} />
{/if}
{#if openSeat !== null}
  {#await import("./SeatDialog.svelte") then { default: SeatDialog }}
    <SeatDialog index={openSeat} {playing} onclose={() => (openSeat = null)} />
  {/await}
{/if}

<style>
  .table {
    display: grid;
    grid-template:
      "seats" auto
      "board" minmax(var(--board-height, 230px), 1fr)
      "status" auto
      "side" minmax(var(--side-height, 54px), auto)
      / minmax(0, 1fr);
    gap: 6px;
    padding-top: 2px;
    overflow-y: auto;
  }

  .table:has(:global(.whole-result)) {
    --board-height: max(230px, 40dvh);
  }

  .table:has(:global(aside > .content)) {
    --side-height: 220px;
  }

  /* The clocks must stay in view: above the board, or beside it. */
  :global(body):has(.table) {
    --toasts-top: var(--seats-height);
  }

  .seats {
    display: grid;
    grid-area: seats;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-inline: 8px;
  }

  .board {
    position: relative;
    isolation: isolate;
    display: grid;
    grid-area: board;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }

  .status {
    --gap: 6px;
    grid-area: status;
    padding-inline: 8px;
  }

  @media (width >= 860px), (width >= 600px) and (orientation: landscape) {
    .table {
      grid-template:
        "board seats" auto
        "board status" auto
        "board side" minmax(200px, 1fr)
        / minmax(0, 1fr) clamp(280px, 28vw, 380px);
      gap: 10px 12px;
      padding: 2px 12px 12px;
    }

    :global(body):has(.table) {
      --toasts-top: 0px;
      --toasts-right: clamp(280px, 28vw, 380px);
    }

    .seats,
    .status {
      padding: 0;
    }

    .board {
      position: sticky;
      top: 0;
      max-height: calc(100dvh - 60px);
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
  }
</style>
