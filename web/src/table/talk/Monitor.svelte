<!-- @component A seat's picture: a character's face, a person's camera, or their initial. -->
<script lang="ts">
  import Mic from "@lucide/svelte/icons/mic";
  import VolumeOff from "@lucide/svelte/icons/volume-off";
  import type { Character } from "../../characters/cast";
  import Face from "../../characters/Face.svelte";
  import { isSpeaking } from "../../characters/voice";
  import { seatName } from "../names";
  import type { Seat } from "../types";
  import type { Conversation } from "./conversation.svelte";
  import { playing } from "./media";

  const { seat, index, conversation }: { seat: Seat; index: number; conversation: Conversation } = $props();
  const call = $derived(conversation.call);
  const camera = $derived(conversation.camera(index));
  const initial = $derived(seat.vacant ? "+" : [...seatName(seat)][0]);

  const isSending = $derived(
    seat.mine
      ? call.state.microphone
      : [...call.peers.values()].some((peer) => peer.seats.includes(index) && peer.state.microphone),
  );

  const mood = $derived.by(() => {
    const felt = conversation.character(index)?.mood ?? "calm";
    const { status, to_move } = conversation.session.view;
    return felt === "calm" && status === "playing" && to_move === index ? "thinking" : felt;
  });
</script>

<span class={["picture", { vacant: seat.vacant }]} aria-hidden="true" data-initial={seat.character ? "" : initial}>
  {#if seat.character}
    <Face character={seat.character as Character} {mood} speaking={isSpeaking(index)} />
  {:else if camera}
    <video class={{ mirrored: camera === call.devices.camera }} muted playsinline {@attach playing(camera)}></video>
  {/if}
  {#if conversation.isMuted(index)}
    <span class="sign"><VolumeOff size={11} /></span>
  {:else if isSending}
    <span class="sign"><Mic size={11} /></span>
  {/if}
</span>

<style>
  .picture {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: 8px;
    background: color-mix(in oklab, var(--seat) 20%, var(--surface));
    font-size: calc(var(--monitor, 44px) * 0.45);
    font-weight: 620;

    &::before {
      content: attr(data-initial);
      text-transform: uppercase;
    }

    & > :global(:is(svg, video)) {
      position: absolute;
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  }

  .vacant {
    border: 1.5px dashed var(--seat);
    background: none;
  }

  .mirrored {
    scale: -1 1;
  }

  .sign {
    position: absolute;
    right: 2px;
    bottom: 2px;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    background: var(--text);
    color: var(--surface);
  }
</style>
