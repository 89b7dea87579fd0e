<!-- @component What has just happened, and what the rules have to say. A screen reader reads it out as it changes. -->
<script lang="ts">
  import type { Pointed } from "../display/picture";
  import { t } from "../locales";
  import { t as explaining } from "../locales/explaining";
  import { deed } from "../model/telling";
  import type { Army, MoveEffect, View } from "../model/types";
  import { cellText, lastMoveText, notices } from "../model/words";

  interface Props {
    view: View;
    armies: Army[];
    /** The moves before the last that took a piece of the viewer's. */
    losses: MoveEffect[];
    pointed: Pointed | null;
    timeSpent?: boolean;
    /** Whether the star is shown alone, which on a wide board leaves room next to it. */
    beside: boolean;
  }

  const { view, armies, losses, pointed, timeSpent, beside }: Props = $props();
</script>

<div class={{ beside }} role="status" aria-atomic="false">
  <span class="visually-hidden">{lastMoveText(view, armies)}</span>
  {#if losses.length}
    <p class="notice">{explaining("earlier", { deed: losses.map((move) => deed(move, armies)).join("; ") })}</p>
  {/if}
  {#each notices(view, armies, timeSpent) as { text, urgent }, index (index)}
    <p class={["notice", { warning: urgent }]}>{text}</p>
  {/each}
  {#if pointed}
    <span class="visually-hidden">{t("said.pointed", { cell: cellText(view, armies, pointed.cell) })}</span>
  {/if}
</div>

<style>
  div {
    z-index: 1;
    display: grid;
    grid-area: notices;
    justify-items: center;
    padding-inline: 6px;
    pointer-events: none;

    @container board (aspect-ratio > 1.6) and (width >= 700px) {
      &.beside {
        grid-area: views;
        place-self: start;
        justify-items: start;
        max-width: calc(50% - 40cqh);
      }
    }
  }

  p {
    margin-top: 3px;
    padding: 4px 10px;
    font-size: 0.8rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
    box-shadow: 0 0 0 1px var(--line);

    &:not(.warning) {
      background: var(--surface);
    }
  }
</style>
