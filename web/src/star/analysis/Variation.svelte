<!-- @component A line of moves, with its variations indented under the moves that they replace. -->
<script lang="ts">
  import { t as common } from "../../lib/locales";
  import { absenceText } from "../../table/board-ui";
  import { colourOf } from "../model/armies";
  import type { Army } from "../model/types";
  import { moveText } from "../model/words";
  import MoveButton from "./MoveButton.svelte";
  import type { Node } from "./tree.svelte";

  interface Props {
    first: Node;
    current: Node;
    armies: Army[];
    onpick(node: Node): void;
  }

  const { first, current, armies, onpick }: Props = $props();

  function describe({ action, step }: Node): { text: string; seat: number } {
    const [kind = "", seat] = action.split(":");
    const text =
      kind === "turn" ? common("turn.of", { name: armies[Number(seat)]?.name ?? "" }) : absenceText({ kind });
    return {
      text: moveText(step?.effects ?? [], [], armies) || text,
      seat: seat ? Number(seat) : (step?.effects[0]?.seat ?? 0),
    };
  }
</script>

{#snippet variation(start: Node)}
  <ol class="plain">
    {#each start.line as node (node)}
      {const { text, seat } = $derived(describe(node))}
      <li>
        <MoveButton
          number={node.ply}
          {text}
          colour={colourOf(armies, seat)}
          current={node === current}
          onclick={() => onpick(node)}
        />
        {#each node.alternatives as alternative (alternative)}
          <div>{@render variation(alternative)}</div>
        {/each}
      </li>
    {/each}
  </ol>
{/snippet}

{@render variation(first)}

<style>
  div {
    margin: 0 0 4px 14px;
  }
</style>
