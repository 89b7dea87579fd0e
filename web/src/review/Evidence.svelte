<!-- @component The messages and moves that show something. A message that was erased is left out. -->
<script lang="ts">
  import { textOf } from "../characters/talk";
  import { t } from "./locales";
  import type { Cited, Story } from "./types";

  interface Props {
    story: Story;
    moves: Cited[];
    messages: (number | null)[];
    onpick(count: number): void;
  }

  const { story, moves, messages, onpick }: Props = $props();
  const FIRST = 8;
  let whole = $state(false);
  const numbers = $derived([...new Set(moves.map((move) => move.number))]);
  const quoted = $derived(story.messages.filter((message) => messages.includes(message.number)));
</script>

{#each quoted as message (message.number)}
  <blockquote class="small"><b>{message.name}:</b> {textOf(message)}</blockquote>
{/each}
{#if numbers.length}
  <div class="row" style:gap="6px">
    {#each whole ? numbers : numbers.slice(0, FIRST) as number (number)}
      <button type="button" class="chip" onclick={() => onpick(number)}>{t("move", { number })}</button>
    {/each}
    {#if !whole && numbers.length > FIRST}
      <button type="button" class="chip" onclick={() => (whole = true)}>
        {t("more", { count: numbers.length - FIRST })}
      </button>
    {/if}
  </div>
{/if}

<style>
  blockquote {
    margin: 0;
    padding-left: 10px;
    border-left: 3px solid var(--line);
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  button {
    min-height: 32px;
    border: 0;
    cursor: pointer;
  }
</style>
