<script lang="ts">
  import type { Effect } from "../model/types";
  import Die from "../ui/Die.svelte";
  import { eventText } from "./events";

  const { effect, note }: { effect: Effect; note: string } = $props();
</script>

<span class="line">
  <span class="move muted small figures"
    >{effect.type === "throw" && effect.kind === "direction" ? effect.move : ""}</span
  >
  {#if effect.type === "throw"}
    <Die face={effect.face} sides={effect.sides} size={24} />
  {/if}
  <span class="grow">{eventText(effect)}</span>
  <span class="muted small figures">{note}</span>
</span>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 34px;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .move {
    width: 22px;
    font-weight: 700;
  }
</style>
