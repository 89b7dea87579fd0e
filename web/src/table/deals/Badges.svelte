<!-- @component A seat's pacts and feud on its monitor: in words where there is room, and else as signs. -->
<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import Handshake from "@lucide/svelte/icons/handshake";
  import Swords from "@lucide/svelte/icons/swords";
  import Swatch from "../Swatch.svelte";
  import type { Session } from "../session.svelte";
  import { tiesOf, tieText } from "./ties";

  const { session, index, worded }: { session: Session; index: number; worded: boolean } = $props();
  const seats = $derived(session.view.seats);
  const ties = $derived(tiesOf(session.deals, index));
</script>

{#snippet sign(Icon: typeof Flame, other: number | null)}
  {const seat = $derived(seats[other ?? -1])}
  {#if seat}
    <Icon size={12} />
    {#if !worded}
      <Swatch colour={seat.colour} mark={seat.mark} />
    {/if}
  {/if}
{/snippet}

{#if ties.length}
  <span class={["ties", { worded }]}>
    {#each ties as tie (tie)}
      <span class={["chip", { warning: tie.kind === "feud" }]}>
        {@render sign(Handshake, tie.partner)}
        {#if !worded || tie.kind === "feud"}
          {@render sign(tie.kind === "feud" ? Flame : Swords, tie.target)}
        {/if}
        <span class={{ "visually-hidden": !worded }}>{tieText(seats, tie)}</span>
      </span>
    {/each}
  </span>
{/if}

<style>
  .ties {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 2px;
    margin-top: 2px;
  }

  .chip {
    display: flex;
    align-items: center;
    padding: 0 3px;
    border: 1px solid var(--line);
    font-size: 0.7rem;
    line-height: 1.15;

    & > :global(svg) {
      flex: none;
    }
  }

  .worded {
    margin-top: 4px;

    & .chip {
      gap: 4px;
      padding: 2px 6px;
      border: 0;
      overflow-wrap: anywhere;
    }
  }
</style>
