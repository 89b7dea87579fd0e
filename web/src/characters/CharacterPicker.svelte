<!-- @component The characters to choose from, each with its face and a line on how it plays. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import { untrack } from "svelte";
  import { CHARACTERS, type Character, nameOf } from "./cast";
  import Face from "./Face.svelte";
  import { t } from "./locales";

  interface Props {
    /** Without one, the server picks. */
    chosen?: Character;
    /** The characters that sit elsewhere. */
    taken: readonly string[];
    blurb(character: Character): string;
    /** Whether all faces show from the start. */
    unfolded: boolean;
    onchange(character?: Character): void;
  }

  const { chosen, taken, blurb, unfolded, onchange }: Props = $props();
  const name = $props.id();
  let open = $state(untrack(() => unfolded));
</script>

{#snippet card(character: Character | undefined, glad = false)}
  <span class="face" aria-hidden="true">
    {#if character}
      <Face {character} mood={glad ? "glad" : "calm"} />
    {:else}
      <Dices size={26} />
    {/if}
  </span>
  <span class="words">
    <b>{character ? nameOf(character) : t("any")}</b>
    <span class="muted">{character ? blurb(character) : t("any.about")}</span>
  </span>
{/snippet}

<details bind:open>
  <summary class="row nowrap">
    {#if open}
      <span class="grow small">{t("choose")}</span>
    {:else}
      {@render card(chosen)}
    {/if}
  </summary>
  {#if open}
    <div role="radiogroup" aria-label={t("choose")}>
      {#each [undefined, ...CHARACTERS] as character (character)}
        <!-- biome-ignore lint/a11y/noLabelWithoutControl: its text is in the snippet. -->
        <label class="custom-input">
          <input
            type="radio"
            {name}
            checked={character === chosen}
            disabled={!!character && taken.includes(character)}
            onchange={() => onchange(character)}
          >
          {@render card(character, character === chosen)}
        </label>
      {/each}
    </div>
  {/if}
</details>

<style>
  details {
    container-type: inline-size;
    grid-column: 1 / -1;
  }

  summary {
    gap: 6px;
    min-height: 36px;
    padding: 0;
    list-style: none;

    &::-webkit-details-marker {
      display: none;
    }

    &::after {
      content: "";
      flex: none;
      width: 8px;
      height: 8px;
      margin: 0 4px 4px;
      border: solid var(--muted);
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
  }

  [open] summary::after {
    margin-block: 4px 0;
    rotate: 225deg;
  }

  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 8px 6px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--page);

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }

    &:has(:disabled) {
      opacity: 0.4;
    }
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;

    &:enabled {
      cursor: pointer;
    }
  }

  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--face, 44px);
    height: var(--face, 44px);
    color: var(--muted);
  }

  .words {
    display: grid;
    flex: 1;
    align-content: start;
    min-width: 0;
    font-size: 0.76rem;
    font-weight: 400;
    line-height: 1.25;

    & b {
      font-size: 0.9rem;
      font-weight: 620;
    }
  }

  /* A row to swipe through, whose last card peeks in. */
  @container (width < 460px) {
    div {
      grid-template-columns: none;
      grid-auto-columns: max(27%, 92px);
      grid-auto-flow: column;
      padding: 2px 2px 6px;
      overflow-x: auto;
    }

    label {
      --face: 60px;
      flex-direction: column;
      padding-inline: 3px;
      hyphens: auto;
      text-align: center;
    }
  }
</style>
