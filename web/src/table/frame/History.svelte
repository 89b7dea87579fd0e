<!-- @component Steps through the game, by its buttons and by the arrow keys. -->
<script lang="ts">
  import First from "@lucide/svelte/icons/chevron-first";
  import Last from "@lucide/svelte/icons/chevron-last";
  import Back from "@lucide/svelte/icons/chevron-left";
  import Forward from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { movesOfKey } from "../../lib/device/keys";
  import { attempt } from "../../lib/ui/toasts.svelte";
  import { t } from "../locales";
  import { getTable } from "./context";

  const { replay } = getTable();
  const atStart = $derived(replay.index === 0);

  const buttons = $derived([
    { label: t("history.first"), Icon: First, off: atStart, run: () => replay.step(-Infinity) },
    { label: t("history.back"), Icon: Back, off: atStart, run: () => replay.step(-1) },
    replay.running
      ? { label: t("history.stop"), Icon: Pause, off: false, run: () => replay.stop() }
      : { label: t("history.run"), Icon: Play, off: !replay.line.length, run: () => replay.run() },
    { label: t("history.forward"), Icon: Forward, off: !replay.past, run: () => replay.step(1) },
    { label: t("history.last"), Icon: Last, off: !replay.past, run: () => replay.step(Infinity) },
  ]);

  function onkeydown(event: KeyboardEvent) {
    const moves = movesOfKey(event);
    // A board that is steered by the arrow keys has the focus, or has claimed the key.
    const free = document.activeElement === document.body || document.activeElement?.closest("aside");
    if (moves && free && !event.code.startsWith("Numpad")) attempt(() => replay.step(moves));
  }
</script>

<svelte:window {onkeydown} />

<div data-repeats>
  {#each buttons as { label, Icon, off, run }, index (index)}
    <button type="button" class="button quiet" aria-label={label} disabled={off} onclick={() => attempt(run)}>
      <Icon size={20} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    padding: 2px 6px;
    border-top: 1px solid var(--line);
  }
</style>
