<!-- @component A line of the engine's while it is on the board: its moves to step through, and the way into the tree. -->
<script lang="ts">
  import { attempt } from "../../lib/ui/toasts.svelte";
  import type { Playback } from "../../review/playback.svelte";
  import Steps from "../../review/Steps.svelte";
  import { colourOf } from "../model/armies";
  import { tellMove } from "../model/telling";
  import type { Army, LineStep } from "../model/types";
  import { t } from "./locales";
  import MoveButton from "./MoveButton.svelte";

  interface Props {
    line: LineStep[];
    playback: Playback<unknown>;
    armies: Army[];
    onadopt(): void;
    onclose(): void;
  }

  const { line, playback, armies, onadopt, onclose }: Props = $props();
  const moves = $derived(line.map(({ effects }) => tellMove(effects, armies)));
</script>

<Steps {playback} {moves} />
<div class="row nowrap small" {@attach (row) => row.parentElement?.scrollTo({ top: 0 })}>
  <button type="button" class="button primary grow" onclick={onadopt} {@attach (button) => button.focus()}>
    {t("line.adopt")}
  </button>
  <button type="button" class="button grow" onclick={onclose}>{t("line.close")}</button>
</div>
<ol class="plain" data-repeats>
  {#each line as { effects }, index (index)}
    <li>
      <MoveButton
        number={index + 1}
        text={moves[index] ?? ""}
        colour={colourOf(armies, effects[0]?.seat ?? 0)}
        current={playback.count === index + 1}
        onclick={() => attempt(() => playback.go(index + 1))}
      />
    </li>
  {/each}
</ol>
