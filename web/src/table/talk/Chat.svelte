<script lang="ts">
  import Send from "@lucide/svelte/icons/send-horizontal";
  import { onMount, untrack } from "svelte";
  import { ensurePlayer } from "../../lib/api/identity.svelte";
  import { serverAnswers } from "../../lib/api/site.svelte";
  import { Draft } from "../../lib/draft.svelte";
  import { t as common } from "../../lib/locales";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import ChatLine from "./ChatLine.svelte";
  import type { Conversation } from "./conversation.svelte";
  import Dictation from "./Dictation.svelte";
  import { t } from "./locales";

  const REACTIONS = ["👍", "👏", "😂", "😮", "🤔", "😢", "😈", "🤝"];

  const { conversation }: { conversation: Conversation } = $props();
  const session = $derived(conversation.session);
  const lines = $derived(conversation.messages.filter((message) => !message.reaction));
  const spectatorsTalk = $derived(session.messages.some((message) => message.seat === null && !message.mine));
  const isCutOff = $derived(!session.isLocal && !serverAnswers());
  const draft = new Draft(
    untrack(() => `chat.${session.view.id}`),
    "",
  );

  function say(text: string, reaction = false) {
    return attempt(async () => {
      if (!session.isLocal) await ensurePlayer();
      await session.say(text, reaction);
    });
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = draft.value;
    draft.value = "";
    if (text.trim() && !(await say(text))) draft.value ||= text;
  }

  onMount(() => {
    Object.assign(conversation, { reading: true, unread: 0 });
    conversation.captions.clear();
    return () => (conversation.reading = false);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard. -->
<div class="log small" role="log" aria-label={t("chat")} tabindex="0">
  <div class="stack">
    {#each lines as message (message.number)}
      <ChatLine {message} {conversation} />
    {:else}
      <p class="muted">{t(session.view.seats.some((seat) => seat.character) ? "chat.characters" : "chat.empty")}</p>
    {/each}
  </div>
</div>
{#if spectatorsTalk}
  <label class="spectators muted small">
    <input
      type="checkbox"
      checked={conversation.isMuted(null)}
      onchange={(event) => conversation.mute(null, event.currentTarget.checked)}
    >
    {t("chat.mute")}
  </label>
{/if}
<div class="reactions">
  {#each REACTIONS as emoji (emoji)}
    <button type="button" class="button quiet" disabled={isCutOff} onclick={() => say(emoji, true)}>{emoji}</button>
  {/each}
</div>
<form onsubmit={submit}>
  <input
    class="input grow"
    aria-label={t("chat.write")}
    placeholder={t("chat.write")}
    maxlength="500"
    autocomplete="off"
    bind:value={draft.value}
  >
  {#if conversation.isMember && !draft.value}
    <Dictation tableId={session.view.id} onwords={say} />
  {/if}
  <button type="submit" class="button icon primary" aria-label={t("chat.send")} disabled={isCutOff}>
    <Send size={18} />
  </button>
</form>
{#if isCutOff}
  <p class="muted small">{t("chat.send")} ({common("needs-server")})</p>
{/if}

<style>
  /* Reversed, a box keeps to its end as lines arrive, unless the reader has scrolled back. */
  .log {
    --gap: 6px;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: 8px 12px;
    overflow-y: auto;
  }

  .spectators {
    padding-inline: 8px;
  }

  .reactions {
    --target: 36px;
    display: flex;
    padding-inline: 6px;

    & button {
      flex: 1;
      padding: 0;
    }
  }

  form {
    display: flex;
    gap: 6px;
    padding: 2px 8px 8px;
  }
</style>
