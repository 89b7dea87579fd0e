<script lang="ts">
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { Scene } from "../board-ui";
  import { t } from "../locales";
  import Swatch from "../Swatch.svelte";
  import { getTable } from "./context";

  const { scene }: { scene: Scene } = $props();
  const { replay, ui } = getTable();
  const options = $derived(scene.options);
  let list: HTMLElement;

  $effect(() => {
    const row = list.children[replay.index - 1] as HTMLElement | undefined;
    list.scrollTop = row ? row.offsetTop - list.clientHeight / 2 : 0;
  });
</script>

<ol bind:this={list} class="plain small" aria-label={t("moves")}>
  {#each replay.line as move, index (move.seq)}
    <li>
      <button
        type="button"
        class="list-button"
        aria-current={index + 1 === replay.index}
        onclick={() => attempt(() => replay.step(index + 1 - replay.index))}
      >
        <span class="number muted figures">{index + 1}</span>
        {#each scene.players.slice(move.seat, move.seat + 1) as player (player.colour)}
          <Swatch colour={player.colour} mark={player.mark} /><span class="visually-hidden">{player.name}:</span>
        {/each}
        <span class="grow">{ui.describe(move, options, replay.line[index - 1], scene.players)}</span>
      </button>
    </li>
  {:else}
    <li class="empty muted">{t("moves.none")}</li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    flex: 1;
    padding-inline: 6px;
    overflow-y: auto;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 6px 8px 6px 0;
    border-radius: 8px;

    &[aria-current="true"] {
      background: var(--sunken);
      font-weight: 560;
    }
  }

  .number {
    min-width: 2.2em;
    text-align: end;
  }

  .empty {
    padding: 12px 8px;
  }
</style>
