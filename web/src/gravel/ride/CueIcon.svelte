<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Flag from "@lucide/svelte/icons/flag";
  import Footprints from "@lucide/svelte/icons/footprints";
  import Ship from "@lucide/svelte/icons/ship";
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import type { Cue } from "./cues";

  const { cue, size }: { cue: Cue; size: number } = $props();

  /** Arrows to the right; those to the left are mirrored. */
  const ARROWS: Record<string, string> = {
    straight: "M12 21V4M6 10l6-6 6 6",
    keep: "M11 21v-7l5-10M11 6l5-2 2 5M8 10 6 6",
    slight: "M8 21v-8l9-9M10 4h7v7",
    turn: "M6 21V12a3 3 0 0 1 3-3h11M15 4l5 5-5 5",
    sharp: "M6 21V4l13 13M19 10v7h-7",
    back: "M6 21V9a5 5 0 0 1 10 0v9M11 13l5 5 5-5",
  };
  const turn = $derived.by(() => {
    if (cue.kind === "way-back") return cue.onward ? "straight" : "back";
    return cue.kind === "turn" ? cue.turn : cue.kind === "dead-end" ? "back" : null;
  });
  const heading = $derived(cue.kind === "heading" ? cue.degrees : null);
  const Sign = $derived.by(() => {
    if (cue.kind === "end") return ["done", "meeting", "home", "break"].includes(cue.next) ? Flag : Dices;
    return cue.kind === "ferry" ? Ship : cue.kind === "walk" ? Footprints : TriangleAlert;
  });
</script>

{#if heading !== null}
  <svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
    <path d={ARROWS.straight} transform="rotate({heading} 12 12)" />
  </svg>
{:else if turn}
  <svg width={size} height={size} viewBox="0 0 24 24" aria-hidden="true" class={{ mirrored: !turn.endsWith("right") }}>
    <path d={ARROWS[turn.split("-")[0] ?? ""] ?? ARROWS.turn} />
  </svg>
{:else}
  <Sign {size} strokeWidth={2.3} />
{/if}

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .mirrored {
    scale: -1 1;
  }
</style>
