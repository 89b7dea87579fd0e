<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { Task } from "../../lib/ui/task.svelte";
  import { getTable, isAtTable } from "../../table/frame/context";
  import Board from "../board/Board.svelte";
  import CoachCard from "../coach/CoachCard.svelte";
  import { Coach } from "../coach/coach.svelte";
  import { t as coachText } from "../coach/locales";
  import { isAgainstEasy, isAmongPeople } from "../coach/policy";
  import { t } from "../locales";
  import { adviceFor, replay } from "../model/api";
  import { CELLS } from "../model/geometry";
  import { turnText } from "../model/words";
  import { coaching } from "./coaching";
  import { movesBeforeLast, recordOf, type StarProps, viewerOf } from "./seats";

  const { scene, play, point, pointed }: StarProps = $props();
  const ownSeat = $derived(scene.players.findIndex((player) => player.mine));
  const viewer = $derived(viewerOf(scene));
  let board: Board;

  // The review shows this board too.
  const table = isAtTable() ? getTable() : null;
  const coach = table && new Coach(table.session, table.replay, () => scene, coaching.keep);
  /** A position of the coach's, in place of the game's. */
  const shown = $derived(coach?.view ?? null);
  const legal = $derived(shown || coach?.isHolding ? [] : scene.legal);

  const prompt = $derived.by(() => {
    if (shown) return coach?.remark ? coachText(coach.isHolding ? "coach.held" : "coach.line") : "";
    if (scene.toMove === null) return undefined;
    if (scene.held) return `${scene.held}.`;
    const alone = scene.players.filter((player) => player.mine).length === 1;
    return turnText(alone && scene.legal.length ? undefined : scene.players[scene.toMove]?.name);
  });

  async function beforeLastMove(): Promise<string> {
    const { start, actions } = recordOf(scene);
    const count = scene.moves.findLastIndex((move) => move.action);
    return (await replay(start, actions.slice(0, count))).view.position;
  }

  const hint = new Task(async () => {
    const asked = scene.state;
    const [best] = (await adviceFor(asked)).moves;
    if (best && asked.position === scene.state.position) board?.suggest(best.path);
  });
</script>

<Board
  bind:this={board}
  view={shown ?? scene.state}
  armies={scene.players}
  {legal}
  base={Math.max(ownSeat, 0)}
  {viewer}
  fresh={shown ? (coach?.playback?.fresh ?? false) : scene.fresh}
  earlier={shown ? [] : movesBeforeLast(scene, viewer)}
  danger={coach?.danger}
  threatsAtFirst={table !== null && scene.helpAllowed && isAgainstEasy(table.session.view.seats)}
  amongPeople={table !== null && isAmongPeople(table.session.view.seats)}
  pointed={pointed && CELLS.includes(pointed.place) ? { cell: pointed.place, colour: pointed.colour } : null}
  timeSpent={scene.moves.at(-1)?.note === "time"}
  {prompt}
  awaited={legal.length > 0}
  onmove={(action) => (coach ? coach.vet(action, play) : play(action))}
  before={shown ? undefined : beforeLastMove}
  onpoint={point}
>
  {#snippet card()}
    {#if coach?.remark}
      <CoachCard {coach} remark={coach.remark} armies={scene.players} over={scene.result !== null} />
    {/if}
  {/snippet}
  {#snippet actions(cursor)}
    {#if scene.options.hints && legal.length && !cursor}
      <button type="button" class="button" aria-disabled={hint.running} aria-busy={hint.running} onclick={hint.run}>
        <Lightbulb size={18} />{t("hint")}
      </button>
    {/if}
  {/snippet}
</Board>
