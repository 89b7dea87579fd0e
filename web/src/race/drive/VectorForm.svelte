<!-- @component Practice mode: the pupil works out the next vector, and is told what is wrong with it. -->
<script lang="ts">
  import { t } from "../locales";
  import { upright } from "../model/track";
  import type { Car, Track } from "../model/types";
  import { minus, type Point, plus } from "../model/vector";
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
    const choice = turn.at(plus(car.point, upright(track, vector)));
    const change = minus(vector, upright(track, car.velocity));
    const tooMuch = change.some((part) => Math.abs(part) > 1);
    onmistake(choice ? null : t(tooMuch ? "practice.too-much" : "practice.not-now", { change: spelled(change) }));
    turn.pick(choice, true);
  }
</script>

<form bind:this={form} {id} class="stack" onsubmit={submit} oninput={() => (turn.chosen = null)}>
  <p class="small muted figures">{t("practice.last", { vector: spelled(upright(track, car.velocity)) })}</p>
  {#each AXES as axis (axis)}
    <label class="row">
      <span class="grow small">{t(`practice.${axis}`)}</span>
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
