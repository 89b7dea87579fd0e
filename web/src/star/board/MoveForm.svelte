<!-- @component A move from two lists, or typed: a way to play that needs neither eyes nor a steady hand. -->
<script lang="ts">
  import { t } from "../locales";
  import type { Army, View } from "../model/types";
  import { cellText, targetText } from "../model/words";

  interface Props {
    view: View;
    armies: Army[];
    legal: readonly string[];
    onmove(action: string): Promise<boolean>;
  }

  const { view, armies, legal, onmove }: Props = $props();
  let chosenPiece = $state("");
  let chosenTarget = $state("");
  let typed = $state("");

  const moves = $derived(legal.map((action) => action.split("-")));
  const pieces = $derived([...new Set(moves.map(([from = ""]) => from))]);
  const piece = $derived(pieces.includes(chosenPiece) ? chosenPiece : pieces[0]);
  const targets = $derived(moves.filter(([from]) => from === piece).map(([, to = ""]) => to));
  const target = $derived(targets.includes(chosenTarget) ? chosenTarget : targets[0]);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    // The move list writes a dash or a cross between the cells, and people type a space.
    const written = typed.trim().replace(/\s*[-–×x]\s*|\s+/i, "-");
    if (legal.length && (await onmove(written || `${piece}-${target}`))) typed = "";
  }
</script>

<!-- The controls stay enabled between turns, since a disabled one would lose the keyboard's focus. -->
<form class="stack" style:--gap="8px" onsubmit={submit}>
  <label class="field">
    <span>{t("form.piece")}</span>
    <select class="input" value={piece} onchange={(event) => (chosenPiece = event.currentTarget.value)}>
      {#each pieces as cell (cell)}
        <option value={cell}>{cellText(view, armies, cell)}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    <span>{t("form.target")}</span>
    <select class="input" value={target} onchange={(event) => (chosenTarget = event.currentTarget.value)}>
      {#each targets as cell (cell)}
        <option value={cell}>{targetText(view, armies, cell)}</option>
      {/each}
    </select>
  </label>
  <div class="row">
    <label class="field grow">
      <span>{t("form.typed")}</span>
      <input
        class="input"
        bind:value={typed}
        placeholder="S1.111-S1.211"
        maxlength="30"
        autocomplete="off"
        spellcheck="false"
      >
    </label>
    <button type="submit" class="button" aria-disabled={!legal.length}>{t("form.play")}</button>
  </div>
</form>

<style>
  .row {
    align-items: end;
  }

  [aria-disabled="true"] {
    opacity: 0.45;
  }
</style>
