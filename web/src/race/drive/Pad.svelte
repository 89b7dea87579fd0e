<!-- @component The main point and its neighbours as buttons, laid out as on the paper and on a number pad. -->
<script lang="ts">
  import { t } from "../locales";
  import { paperOf } from "../model/track";
  import type { Track } from "../model/types";
  import { minus, type Point, plus } from "../model/vector";
  import ChoiceSymbol from "./ChoiceSymbol.svelte";
  import type { Turn } from "./turn.svelte";
  import { spelled } from "./words";

  const { turn, track, from }: { turn: Turn; track: Track; from: Point | null } = $props();
  const NAMES = ["up-left", "up", "up-right", "left", "main", "right", "down-left", "down", "down-right"] as const;
  const paper = $derived(paperOf(track));
  const keys = $derived(NAMES.flatMap((name, index) => (paper.pad[index] ? { name, step: paper.pad[index] } : [])));
  const main = $derived(turn.open ? turn.choices[0]?.to : undefined);
</script>

<fieldset class={paper.name} aria-label={t("pad")} data-repeats>
  {#each keys as { name, step } (name)}
    {const choice = $derived(main && turn.at(plus(main, paper.upright(step))))}
    {const doomed = $derived(!!choice && turn.isDoomed(choice))}
    {const outcome = $derived(choice && t(`outcome.${doomed ? "doomed" : choice.outcome}`))}
    <button
      type="button"
      class={["button icon", name]}
      disabled={!choice}
      aria-pressed={!!choice && choice === turn.chosen}
      aria-label={choice && from
        ? `${t(`pad.${name}`)}, ${spelled(paper.upright(minus(choice.to, from)))}: ${outcome}`
        : t(`pad.${name}`)}
      onclick={() => turn.pick(choice)}
      onpointerenter={(event) => (turn.hovered = event.pointerType === "mouse" ? (choice ?? null) : null)}
      onpointerleave={() => (turn.hovered = null)}
    >
      {#if choice}
        <svg width="34" viewBox="-0.5 -0.5 1 1" aria-hidden="true"><ChoiceSymbol {choice} {doomed} /></svg>
      {/if}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 3px;
  }

  .button {
    width: 46px;
    min-height: 0;
    height: var(--key-height, 46px);

    &[aria-pressed="true"] {
      box-shadow: inset 0 0 0 1.5px var(--accent);
    }
  }

  /* Two, three and two keys, each half a key beside those above. */
  .hex {
    grid-template-columns: repeat(6, 21.5px);
    row-gap: 0;

    & .button {
      grid-column: span 2;
      border-radius: 50%;
    }

    & .up-left,
    & .down-left {
      grid-column: 2 / span 2;
    }
  }

  .main:not([aria-pressed="true"]) {
    border-color: var(--muted);
  }
</style>
