<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { textOf } from "../../characters/talk";
  import Understood from "../../characters/Understood.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import Swatch from "../Swatch.svelte";
  import type { Message } from "../types";
  import type { Conversation } from "./conversation.svelte";
  import { t } from "./locales";
  import Translated from "./Translated.svelte";

  const { message, conversation }: { message: Message; conversation: Conversation } = $props();
  const session = $derived(conversation.session);
  const seat = $derived(session.view.seats[message.seat ?? -1]);
  const erase = () => attempt(() => session.ask("DELETE", `/chat/${message.number}`));
</script>

<div class="line">
  <div class="grow">
    <p>
      {#if seat}
        <Swatch colour={seat.colour} mark={seat.mark} />
      {/if}
      <b>{seat ? message.name : t("chat.spectator", { name: message.name })}</b>
      {#if message.mine || message.character}
        <bdi>{textOf(message)}</bdi>
      {:else}
        <Translated text={message.text} />
      {/if}
    </p>
    {#if message.understood}
      <Understood understood={message.understood} />
    {/if}
  </div>
  {#if message.mine || (session.view.host && !message.character)}
    <IconButton icon={X} size={14} label={t("chat.erase")} quiet onclick={erase} />
  {/if}
</div>

<style>
  .line {
    --target: 24px;
    display: flex;
    align-items: start;
    overflow-wrap: anywhere;
  }

  @media (hover: hover) {
    .line:not(:hover, :focus-within) > :global(.icon) {
      opacity: 0;
    }
  }
</style>
