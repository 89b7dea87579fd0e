<!-- @component The board of a puzzle or a lesson, and a panel with the page's words and buttons. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from "svelte";
  import Board from "../../board/Board.svelte";
  import Split from "../../board/Split.svelte";
  import { type Army, legalMoves } from "../../model/types";
  import { moveOf, type Solving } from "./solving.svelte";
  import { dangerOf } from "./words";

  interface Props extends Pick<ComponentProps<typeof Board>, "viewpoint" | "onlook" | "aids"> {
    solving: Solving;
    armies: Army[];
    /** The panel's, where it lies under the board. */
    height: string;
    children: Snippet;
    buttons: Snippet;
  }

  const { solving, armies, height, children, buttons, ...forBoard }: Props = $props();
  const solver = $derived(solving.exercise.view.turn);
  let shown = $state<Board>();

  /** Pick the piece that moves next, and with `aim` its target too. */
  export function point(aim: boolean): void {
    shown?.suggest(solving.next?.split("-", aim ? 2 : 1) ?? []);
  }
</script>

<Split {height}>
  {#snippet board()}
    <Board
      bind:this={shown}
      view={solving.view}
      {armies}
      legal={solving.isOpen ? legalMoves(solving.view) : []}
      base={solver}
      viewer={solver}
      fresh
      danger={dangerOf(solving.slip)}
      earlier={solving.slip ? [] : solving.replies.slice(0, -1).flatMap((frame) => moveOf(frame) ?? [])}
      onmove={(action) => solving.play(action)}
      {...forBoard}
    />
  {/snippet}

  {#snippet panel()}
    <div class="words stack" data-exercise={solving.exercise.id} data-ply={solving.isOpen ? solving.at : null}>
      {@render children()}
    </div>
    <div class="buttons small">{@render buttons()}</div>
  {/snippet}
</Split>

<style>
  .words {
    --gap: 6px;

    @media (orientation: landscape) {
      padding-top: 6px;
      --gap: 12px;
    }
  }

  .buttons {
    position: sticky;
    bottom: -10px;
    display: flex;
    justify-content: space-between;
    gap: 4px;
    margin: -6px -8px -10px;
    padding-block: 4px 6px;
    background: var(--surface);
    white-space: nowrap;

    & :global(.button:not(.icon)) {
      padding-inline: clamp(8px, 3vw, 16px);
    }

    @media (orientation: portrait) {
      margin-top: auto;
    }

    @media (orientation: landscape) {
      margin: 0 0 -10px;
    }
  }
</style>
