<!-- @component Driving on from just before a mistake, alone on the track. -->
<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import Switch from "../../lib/ui/Switch.svelte";
  import Board from "../drive/Board.svelte";
  import type { Solo } from "../drive/solo.svelte";
  import { t } from "../locales/pages";
  import type { Mistake } from "../model/types";
  import type { Point } from "../model/vector";
  import PaperLayout from "../paper/PaperLayout.svelte";
  import PencilLine from "../paper/PencilLine.svelte";

  interface Props {
    solo: Solo;
    mistake: Mistake;
    /** Where the car stood in the race. */
    driven: Point[];
    onclose(): void;
  }

  const { solo, mistake, driven, onclose }: Props = $props();
  let guided = $state(false);
  const car = $derived(solo.scene.state.cars[0]);
  const best = $derived((mistake.car?.moves ?? 0) + mistake.better.length - 1);

  const verdict = $derived.by(() => {
    if (!car || !solo.scene.result) return t("retry.task", { count: mistake.better.length - 1 });
    if (car.status !== "finished") return t("retry.out");
    return t(car.moves <= best ? "retry.perfect" : "retry.finished", { count: car.moves, best });
  });
</script>

<PaperLayout label={t("coach")}>
  {#snippet paper()}
    <Board scene={solo.scene} play={solo.play}>
      <g opacity="0.5"><PencilLine points={driven} colour="var(--pencil)" /></g>
      <PencilLine points={guided ? mistake.better : []} />
    </Board>
  {/snippet}
  <h2>{t(mistake.car ? "retry.title" : "retry.title.start", { move: mistake.move })}</h2>
  <p role="status">{verdict}</p>
  <Switch label={t("retry.guide")} bind:checked={guided} />
  <div class="row">
    <button type="button" class="button" disabled={!solo.begun} onclick={() => solo.undo()}>
      <Undo size={18} />{t("take-back")}
    </button>
    <button type="button" class="button grow" onclick={onclose}>{t("retry.close")}</button>
  </div>
</PaperLayout>
