<!-- @component What a seat has just said or written. -->
<script lang="ts">
  import { seatName } from "../names";
  import type { Seat } from "../types";
  import type { Spoken } from "./messages";
  import Translated from "./Translated.svelte";

  const { seat, caption }: { seat: Seat; caption: Spoken | undefined } = $props();
</script>

{#if caption}
  <p class="caption small" style:--seat="var(--{seat.colour})">
    <b>{seatName(seat)}:</b>
    <Translated text={caption.text} language={caption.language} />
  </p>
{/if}

<style>
  p {
    padding: 6px 10px;
    border-left: 4px solid var(--seat);
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
</style>
