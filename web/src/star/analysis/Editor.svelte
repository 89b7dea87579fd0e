<!-- @component The placing tool. The server judges the position when it is done. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import { t as common } from "../../lib/locales";
  import type { Colour } from "../../lib/ui/colours";
  import { attempt, offerUndo } from "../../lib/ui/toasts.svelte";
  import Board from "../board/Board.svelte";
  import Marble from "../board/Marble.svelte";
  import Split from "../board/Split.svelte";
  import type { Viewpoint } from "../display/viewpoint.svelte";
  import { t } from "../locales";
  import { replay } from "../model/api";
  import { colourOf, plainArmies } from "../model/armies";
  import { lineOf } from "../model/line";
  import { PLAYER_COUNTS, seatColours, withRules } from "../model/seating";
  import { type Cell, KINDS, type Kind, type View } from "../model/types";
  import { t as setUp } from "../setup/locales";
  import RuleSwitches from "../setup/RuleSwitches.svelte";
  import { unjudged } from "./unjudged";

  interface Props {
    /** The work so far. */
    draft: View;
    /** The armies' colours, for as long as their number stays. */
    colours: Colour[];
    viewpoint: Viewpoint;
    ondone(position: string, colours: Colour[]): Promise<void>;
    oncancel(): void;
  }

  let { draft = $bindable(), colours, viewpoint, ondone, oncancel }: Props = $props();
  let seat = $state(0);
  /** Null is the eraser. */
  let kind = $state<Kind | null>("Q");
  const armyColours = $derived(draft.players === colours.length ? colours : seatColours(draft.players, draft.rules));
  const armies = $derived(plainArmies(armyColours));

  function change(changes: Partial<View>) {
    draft = { ...draft, ...changes };
  }

  /** The eraser takes a piece away, and so does placing its like on it. */
  function placesOn(cell: Cell): boolean {
    return kind !== null && draft.board[cell] !== `${kind}${seat}`;
  }

  /** Placing a king moves the army's own. */
  function place(cell: Cell) {
    const code = `${kind}${seat}`;
    const kept = Object.entries(draft.board).filter(
      ([other, its]) => other !== cell && !(kind === "K" && its === code),
    );
    if (placesOn(cell)) kept.push([cell, code]);
    change({ board: Object.fromEntries(kept) });
  }

  function replaceAll(by: View, told: string) {
    const before = draft;
    const show = (view: View) => {
      draft = view;
      seat = Math.min(seat, view.players - 1);
    };
    show(by);
    offerUndo(told, () => show(before));
  }

  function keepKings() {
    const kings = Object.entries(draft.board).filter(([, code]) => code.startsWith("K"));
    replaceAll({ ...draft, board: Object.fromEntries(kings) }, t("editor.cleared"));
  }

  function restart(players: number) {
    attempt(async () =>
      replaceAll(unjudged((await replay({ players, rules: draft.rules })).view), t("editor.restarted")),
    );
  }
</script>

<Split height="32%">
  {#snippet board()}
    <Board
      view={draft}
      {armies}
      {viewpoint}
      legal={[]}
      base={0}
      viewer={seat}
      fresh={false}
      prompt={t("editor.prompt")}
      onplace={place}
    >
      {#snippet actions(cell)}
        {#if cell && (kind || cell in draft.board)}
          <button type="button" class="button primary" onclick={() => place(cell)}>
            {t(placesOn(cell) ? "dock.place" : "dock.remove")}
          </button>
        {/if}
      {/snippet}
    </Board>
  {/snippet}

  {#snippet panel()}
    <div class="palette">
      {#each [...KINDS, null] as each (each)}
        {const name = $derived(t(each ? `kind.${each}` : "editor.erase"))}
        <button
          type="button"
          class="button quiet"
          aria-label={name}
          title={name}
          aria-pressed={kind === each}
          onclick={() => (kind = each)}
        >
          {#if each}
            <Marble kind={each} colour={colourOf(armies, seat)} size={32} />
          {:else}
            <Eraser size={24} />
          {/if}
        </button>
      {/each}
    </div>
    <div class="row">
      <select class="input grow" aria-label={t("editor.army")} bind:value={seat}>
        {#each armies as { name }, each (each)}
          <option value={each}>{name}</option>
        {/each}
      </select>
      <button type="button" class="button" onclick={oncancel}>{common("cancel")}</button>
      <button type="button" class="button primary" onclick={() => attempt(() => ondone(lineOf(draft), armyColours))}>
        {t("editor.done")}
      </button>
    </div>
    {#if kind}
      <p class="small"><b>{t(`kind.${kind}`)}</b> <span class="muted">{t(`gait.${kind}`)}</span></p>
    {/if}
    <div class="row small">
      <button type="button" class="button grow" onclick={keepKings}>{t("editor.clear")}</button>
      <button type="button" class="button grow" onclick={() => restart(draft.players)}>{t("editor.start")}</button>
    </div>
    <div class="row">
      <label class="field grow">
        <span>{t("editor.players")}</span>
        <select class="input" value={draft.players} onchange={(event) => restart(Number(event.currentTarget.value))}>
          {#each PLAYER_COUNTS as count (count)}
            <option value={count}>{count}</option>
          {/each}
        </select>
      </label>
      <label class="field grow">
        <span>{t("turn")}</span>
        <select class="input" bind:value={() => draft.turn, (turn) => change({ turn })}>
          {#each armies as { name }, each (each)}
            <option value={each}>{name}</option>
          {/each}
        </select>
      </label>
    </div>
    <details>
      <summary>{setUp("variants")}</summary>
      <div class="stack">
        <RuleSwitches
          rules={draft.rules}
          players={draft.players}
          onchange={(rules) => (draft = withRules(draft, rules))}
        />
      </div>
    </details>
  {/snippet}
</Split>

<style>
  .palette {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px;

    & .button {
      padding: 0;
    }
  }
</style>
