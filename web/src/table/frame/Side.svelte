<!-- @component The tabs beside the board. On a phone they are a bar, and the open one rises above it. -->
<script lang="ts">
  import List from "@lucide/svelte/icons/list-ordered";
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import type { BoardProps } from "../board-ui";
  import { t } from "../locales";
  import Chat from "../talk/Chat.svelte";
  import { getTable, wide } from "./context";
  import History from "./History.svelte";
  import Moves from "./Moves.svelte";

  const board: BoardProps = $props();
  const { ui, conversation } = getTable();
  let chosen = $state<string | null>(null);

  const tabs = $derived([
    { id: "moves", label: t("moves"), Icon: List },
    { id: "chat", label: t("chat"), Icon: MessageCircle },
    ...(ui.panel ? [{ id: "panel", label: ui.panel.title(), Icon: Sliders }] : []),
  ]);
  const open = $derived(chosen ?? (wide.current ? "moves" : null));
</script>

<aside class={{ wide: wide.current }}>
  <div class="tabs">
    {#each tabs as { id, label, Icon } (id)}
      <button
        type="button"
        class="button quiet small"
        aria-pressed={open === id}
        onclick={() => (chosen = open === id && !wide.current ? null : id)}
      >
        <Icon size={17} />{label}
        {#if id === "chat" && conversation.unread}
          <span class="unread figures">{conversation.unread}</span>
        {/if}
      </button>
    {/each}
  </div>
  {#if open}
    <div class="content">
      {#if open === "moves"}
        <Moves scene={board.scene} />
        <History />
      {:else if open === "chat"}
        <Chat {conversation} />
      {:else if ui.panel}
        <div class="panel"><ui.panel.Panel {...board} /></div>
      {/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column-reverse;
    grid-area: side;
    min-height: 0;
    overflow: hidden;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .tabs {
    display: flex;
    flex: none;
    gap: 4px;
    padding: 4px;

    & button {
      flex: auto;
      gap: 6px;
      padding-inline: 6px;
      border: 0;
    }
  }

  .unread {
    min-width: 1.5em;
    padding: 0 5px;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.75rem;
  }

  .content {
    display: flex;
    flex-direction: column;
    height: 34dvh;
    min-height: 0;
  }

  .panel {
    padding: 8px 12px;
    overflow-y: auto;
  }

  .wide {
    flex-direction: column;
    border: 1px solid var(--line);
    border-radius: var(--radius);

    & .tabs {
      --target: 38px;
      padding: 6px;
    }

    & .content {
      flex: 1;
      height: auto;
    }
  }
</style>
