<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { textOf } from "../../characters/talk";
  import Understood from "../../characters/Understood.svelte";
  import IconButton from "../../lib/ui/IconButton.svelte";
  import { Task } from "../../lib/ui/task.svelte";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { seatName } from "../names";
  import Swatch from "../Swatch.svelte";
  import type { Message } from "../types";
  import type { Conversation } from "./conversation.svelte";
  import { t } from "./locales";
  import Translated from "./Translated.svelte";

  const { message, conversation }: { message: Message; conversation: Conversation } = $props();
  const session = $derived(conversation.session);
  const seat = $derived(session.view.seats[message.seat ?? -1]);
  const erase = () => attempt(() => session.ask("DELETE", `/chat/${message.number}`));
  const undo = new Task(() => session.deal("/undo", { message: message.number }));
</script>

<div class="line">
  <div class="grow">
    <p>
      {#if seat}
        <Swatch colour={seat.colour} mark={seat.mark} />
      {/if}
      <b
        >{seat
          ? message.texts && !seat.name && !seat.vacant
            ? seatName(seat)
            : message.name
          : t("chat.spectator", { name: message.name })}</b
      >
      {#if message.mine || message.texts}
        <bdi>{textOf(message)}</bdi>
      {:else}
        <Translated text={message.text} />
      {/if}
    </p>
    {#if message.among_people || message.by_model}
      <p class="muted note">{t(message.by_model ? "chat.by-model" : "chat.among-people")}</p>
    {:else if message.understood}
      <div class="row" style:gap="0 8px">
        <Understood understood={message.understood} />
        {#if message.mine && session.deals?.undoable.includes(message.number)}
          <button type="button" class="button undo" onclick={undo.run}>{t("chat.undo")}</button>
        {/if}
      </div>
    {/if}
  </div>
  {#if message.mine || (session.view.host && !message.texts)}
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

  .note,
  .undo {
    font-size: 0.78rem;
  }

  .undo {
    --target: 30px;
    padding-block: 0;
  }

  @media (hover: hover) {
    .line:not(:hover, :focus-within) > :global(.icon) {
      opacity: 0;
    }
  }
</style>
