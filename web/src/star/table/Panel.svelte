<!-- @component The position in words, and a move without the board. -->
<script lang="ts">
  import Marble from "../board/Marble.svelte";
  import MoveForm from "../board/MoveForm.svelte";
  import { t } from "../locales";
  import { colourOf } from "../model/armies";
  import { label } from "../model/geometry";
  import { KINDS, piecesOf } from "../model/types";
  import { pieceName } from "../model/words";
  import { capturesOf, type StarProps } from "./seats";

  const { scene, play }: StarProps = $props();
  const view = $derived(scene.state);

  function army(seat: number) {
    const pieces = piecesOf(view).filter((piece) => piece.seat === seat);
    return KINDS.map((kind) => ({
      kind,
      cells: pieces.filter((piece) => piece.kind === kind).map((piece) => label(piece.cell)),
    })).filter(({ cells }) => cells.length);
  }
</script>

<div class="stack">
  {#if !scene.result && scene.players.some((player) => player.mine)}
    <MoveForm {view} armies={scene.players} legal={scene.legal} onmove={play} />
  {/if}
  <div>
    {#each scene.players as { name, colour }, seat (seat)}
      {#if !view.out.includes(seat)}
        <details>
          <summary>{t("panel.army", { name, tip: view.tips[seat] ?? 1 })}</summary>
          <ul class="plain stack small figures" style:--gap="4px">
            {#each army(seat) as { kind, cells } (kind)}
              <li>
                <Marble {kind} {colour} size={22} /><span><b>{t(`kind.${kind}`)}</b> {cells.join(", ")}</span>
              </li>
            {/each}
          </ul>
        </details>
      {/if}
      {const captures = $derived(capturesOf(scene, seat))}
      {#if captures.length && !view.out.includes(seat)}
        {const pieces = $derived(captures.map((piece) => pieceName(piece, scene.players)).join(", "))}
        <p class="captures row" role="img" aria-label={t("panel.captures", { name, pieces })}>
          {#each captures as { kind, seat }, index (index)}
            <Marble {kind} colour={colourOf(scene.players, seat)} size={20} />
          {/each}
        </p>
      {/if}
    {/each}
  </div>
</div>

<style>
  .captures {
    gap: 2px;
    padding-left: 16px;
  }

  li {
    display: flex;
    gap: 8px;
  }
</style>
