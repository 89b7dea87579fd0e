<script lang="ts">
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import { attempt } from "../../shell/toasts.svelte";
  import { adviceFor } from "../api";
  import Board from "../board/Board.svelte";
  import { CELLS, label } from "../geometry";
  import { t } from "../locales";
  import { type Cell, pieceOn } from "../types";
  import { movesBeforeLast, type StarProps, viewerOf } from "./seats";

  const { scene, play, point, pointed }: StarProps = $props();
  const view = $derived(scene.state);
  let thinking = $state(false);
  let answer = $state.raw<{ position: string; path: Cell[] } | null>(null);
  const hint = $derived(answer?.position === view.position ? answer.path : null);

  const prompt = $derived.by(() => {
    if (!hint) return undefined;
    const [from = "", to = ""] = [hint[0], hint.at(-1)];
    return t("hint.text", { kind: t(`kind.${pieceOn(view, from)?.kind ?? "P"}`), from: label(from), to: label(to) });
  });

  async function askForHint() {
    const moment = view;
    thinking = true;
    await attempt(async () => {
      const [best] = (await adviceFor(moment)).moves;
      if (best) answer = { position: moment.position, path: best.path };
    });
    thinking = false;
  }
</script>

<Board
  {view}
  armies={scene.players}
  legal={scene.legal}
  base={Math.max(
    scene.players.findIndex((player) => player.mine),
    0,
  )}
  viewer={viewerOf(scene)}
  fresh={scene.fresh}
  advice={hint ? [hint] : []}
  earlier={movesBeforeLast(scene, viewerOf(scene))}
  {prompt}
  pointed={pointed && CELLS.includes(pointed.place) ? { cell: pointed.place, colour: pointed.colour } : null}
  onmove={play}
  onpoint={point}
>
  {#snippet actions()}
    {#if scene.options.hints && scene.legal.length && !hint}
      <button type="button" class="button" disabled={thinking} onclick={askForHint}>
        <Lightbulb size={18} />{t(thinking ? "hint.thinking" : "hint")}
      </button>
    {/if}
  {/snippet}
</Board>
