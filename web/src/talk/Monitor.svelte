<!-- @component A seat's picture: a character's face, or a person's initial. -->
<script lang="ts">
  import type { Character } from "../characters/cast";
  import Face from "../characters/Face.svelte";
  import { isSpeaking } from "../characters/voice";
  import { seatName } from "../table/names";
  import type { Seat } from "../table/types";
  import type { Conversation } from "./conversation.svelte";

  const { seat, index, conversation }: { seat: Seat; index: number; conversation: Conversation } = $props();

  const mood = $derived.by(() => {
    const felt = conversation.demeanour(index)?.mood ?? "calm";
    const { status, to_move } = conversation.session.view;
    return felt === "calm" && status === "playing" && to_move === index ? "thinking" : felt;
  });
</script>

<span
  class={{ vacant: seat.vacant }}
  aria-hidden="true"
  data-initial={seat.character ? "" : seat.vacant ? "+" : [...seatName(seat)][0]}
>
  {#if seat.character}
    <Face character={seat.character as Character} {mood} speaking={isSpeaking(index)} />
  {/if}
</span>

<style>
  span {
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

    & > :global(*) {
      position: absolute;
      inset: 0;
    }
  }

  .vacant {
    border: 1.5px dashed var(--seat);
    background: none;
  }
</style>
