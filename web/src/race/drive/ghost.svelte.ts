import { untrack } from "svelte";
import { Resource } from "../../lib/resource.svelte";
import { inspect } from "../model/services";
import type { Options, RaceScene } from "../model/types";
import type { Point } from "../model/vector";
import { bestDrive, courseKey, keepIfBest } from "./bests";
import { chosenGhost } from "./settings";
import { stopsOf, trailOf } from "./trail";

/** A race of one car at a table, with this device at the wheel. */
export function isTimeTrial({ tableId, players }: RaceScene): boolean {
  return !!tableId && players.length === 1 && !!players[0]?.mine;
}

/** The ghost of a time trial, as the points on which it stands move by move. It also keeps a new best drive. */
export function ghostOf(scene: () => RaceScene, options: () => Options): { readonly stops: Point[] } {
  const trial = $derived(isTimeTrial(scene()));
  const key = $derived(trial ? courseKey(options()) : "");
  const wantsOptimum = $derived(trial && chosenGhost.value === "optimum" && scene().helpAllowed);
  const optimum = new Resource((signal) => (wantsOptimum ? inspect(options(), signal) : null));
  // The best from before this race, so that the ghost does not turn into the car that has just beaten it.
  const best = $derived(key ? untrack(() => bestDrive(key)) : undefined);

  $effect(() => {
    const { state, moves } = scene();
    if (trial && state.cars[0]?.status === "finished") keepIfBest(key, stopsOf(trailOf(moves, 0)));
  });

  return {
    get stops() {
      return (wantsOptimum ? optimum.value?.path : chosenGhost.value !== "none" && best) || [];
    },
  };
}
