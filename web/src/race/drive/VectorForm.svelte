<!-- @component Practice mode: the pupil works out the next vector, and is told what is wrong with it. -->
<script lang="ts">
  import { t, tOn } from "../locales";
  import { paperOf } from "../model/track";
  import type { Car, Track } from "../model/types";
  import { minus, type Point, plus, same } from "../model/vector";
  import type { Turn } from "./turn.svelte";
  import { spelled } from "./words";

  interface Props {
    /** The id of the form, for its button. */
    id: string;
    turn: Turn;
    track: Track;
    car: Car;
    onmistake(text: string | null): void;
  }

  const { id, turn, track, car, onmistake }: Props = $props();
  const AXES = ["x", "y"] as const;
  const paper = $derived(paperOf(track));
  let form: HTMLFormElement;

  $effect(() => {
    if (!turn.open) return;
    form.reset();
    if (form.contains(document.activeElement)) form.querySelector("input")?.focus();
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!turn.open || !car.point) return;
    const entered = new FormData(form);
    const vector = AXES.map((axis) => Number(entered.get(axis))) as Point;
    const choice = turn.at(plus(car.point, paper.upright(vector)));
    const change = minus(vector, paper.upright(car.velocity));
    const isNear = paper.pad.some((step) => step && same(step, change));
    const fault = isNear ? "not-now" : change.some((part) => Math.abs(part) > 1) ? "too-much" : "no-neighbour";
    onmistake(choice ? null : t(`practice.${fault}`, { change: spelled(change) }));
    turn.pick(choice, true);
  }
</script>

<form bind:this={form} {id} class="stack" onsubmit={submit} oninput={() => (turn.chosen = null)}>
  <p class="small muted figures">{t("practice.last", { vector: spelled(paper.upright(car.velocity)) })}</p>
  {#each AXES as axis (axis)}
    <label class="row">
      <span class="grow small">{tOn(paper, `practice.${axis}`)}</span>
      <input class="input figures" name={axis} type="number" step="1" required autocomplete="off">
    </label>
  {/each}
</form>

<style>
  form {
    --gap: 4px;
    justify-content: end;
    width: 144px;
    min-height: calc(3 * var(--key-height, 46px) + 6px);
  }

  input {
    width: 64px;
    padding-inline: 8px 2px;
  }
</style>
