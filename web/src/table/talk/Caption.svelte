<!-- @component What a seat has just said or written. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { seatName } from "../names";
  import type { Conversation } from "./conversation.svelte";
  import { t } from "./locales";
  import Translated from "./Translated.svelte";

  const { conversation, index }: { conversation: Conversation; index: number } = $props();
  const seat = $derived(conversation.session.view.seats[index]);
  const caption = $derived(conversation.captions.get(index));
</script>

{#if seat && caption}
  <div class="bubble" style:--seat="var(--{seat.colour})">
    <p class={["caption grow", { muted: caption.stale }]}>
      <b>{seatName(seat)}:</b>
      <Translated text={caption.text} language={caption.language} />
    </p>
    <IconButton
      icon={X}
      size={16}
      label={t("caption.close")}
      quiet
      onclick={() => conversation.captions.delete(index)}
    />
  </div>
{/if}

<style>
  .bubble {
    --target: 36px;
    display: flex;
    align-items: center;
    min-height: 40px;
    padding-left: 8px;
    border-left: 4px solid var(--seat);
    border-radius: var(--radius-small);
    background: var(--surface);
    pointer-events: auto;
  }

  p {
    max-height: 5.4em;
    padding-block: 3px;
    overflow-y: auto;
    font-size: 0.82rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
