<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { Task } from "../../lib/ui/task.svelte";
  import Board from "../board/Board.svelte";
  import { t } from "../locales";
  import { adviceFor } from "../model/api";
  import { CELLS } from "../model/geometry";
  import { turnText } from "../model/words";
  import { movesBeforeLast, type StarProps, viewerOf } from "./seats";

  const { scene, play, point, pointed }: StarProps = $props();
  const ownSeat = $derived(scene.players.findIndex((player) => player.mine));
  const viewer = $derived(viewerOf(scene));
  let board: Board;

  const prompt = $derived.by(() => {
    if (scene.toMove === null) return undefined;
    if (scene.held) return `${scene.held}.`;
    const alone = scene.players.filter((player) => player.mine).length === 1;
    return turnText(alone && scene.legal.length ? undefined : scene.players[scene.toMove]?.name);
  });

  const hint = new Task(async () => {
    const asked = scene.state;
    const [best] = (await adviceFor(asked)).moves;
    if (best && asked.position === scene.state.position) board?.suggest(best.path);
  });
</script>

<Board
  bind:this={board}
  view={scene.state}
  armies={scene.players}
  legal={scene.legal}
  base={Math.max(ownSeat, 0)}
  {viewer}
  fresh={scene.fresh}
  earlier={movesBeforeLast(scene, viewer)}
  pointed={pointed && CELLS.includes(pointed.place) ? { cell: pointed.place, colour: pointed.colour } : null}
  timeSpent={scene.moves.at(-1)?.note === "time"}
  {prompt}
  awaited={scene.legal.length > 0}
  onmove={play}
  onpoint={point}
>
  {#snippet actions(cursor)}
    {#if scene.options.hints && scene.legal.length && !cursor}
      <button type="button" class="button" aria-disabled={hint.running} aria-busy={hint.running} onclick={hint.run}>
        <Lightbulb size={18} />{t("hint")}
      </button>
    {/if}
  {/snippet}
</Board>
