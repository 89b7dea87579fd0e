<!-- @component The buttons of a line that is on the board, around the words for its current move. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { translator } from "../lib/i18n";
  import IconButton from "../lib/ui/IconButton.svelte";
  import { attempt } from "../lib/ui/toasts.svelte";
  import type { Playback } from "./playback.svelte";

  // The table's coach uses this too, and need not load all the review's words for it.
  const t = translator(
    {
      line: "The line",
      before: "Before the move",
      back: "Step back",
      on: "Step on",
      run: "Play the line",
      stop: "Pause",
    },
    {
      line: "Die Zugfolge",
      before: "Vor dem Zug",
      back: "Schritt zurück",
      on: "Schritt vor",
      run: "Zugfolge abspielen",
      stop: "Anhalten",
    },
  );

  /** `moves` has each move in words. */
  const { playback, moves }: { playback: Playback<unknown>; moves: string[] } = $props();
  const { count, length, running } = $derived(playback);

  $effect(() => {
    const own = playback;
    return () => own.stop();
  });
</script>

<fieldset class="row nowrap" aria-label={t("line")} data-repeats>
  <IconButton
    icon={running ? Pause : Play}
    size={17}
    label={t(running ? "stop" : "run")}
    quiet
    onclick={() => (running ? playback.stop() : attempt(() => playback.run()))}
  />
  <p class="grow" aria-live="polite">
    <span class="muted figures">{count}/{length}</span>
    {moves[count - 1] ?? t("before")}
  </p>
  {#each [-1, 1] as way (way)}
    <IconButton
      icon={way < 0 ? ChevronLeft : ChevronRight}
      label={t(way < 0 ? "back" : "on")}
      quiet
      aria-disabled={count === (way < 0 ? 0 : length)}
      onclick={() => attempt(() => playback.step(way))}
    />
  {/each}
</fieldset>

<style>
  fieldset {
    --target: 38px;
    gap: 0;
    min-width: 0;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }

  p {
    padding-block: 2px;
    font-size: 0.82rem;
    line-height: 1.25;
  }

  span {
    margin-right: 2px;
  }
</style>
