import { attempt, toast } from "../../lib/ui/toasts.svelte";
import { t } from "../locales";
import { hint } from "../model/services";
import type { Choice, Motion, RaceScene } from "../model/types";
import { type Point, same } from "../model/vector";
import { confirmEveryMove } from "./settings";

/** The cars on the track, the one to move first; null if that one is off it. */
export function trafficOf({ state, toMove }: RaceScene): Motion[] | null {
  const mover = state.cars[toMove ?? -1];
  if (!mover || mover.outside) return null;
  const others = state.cars.filter((car) => car !== mover && car.status === "racing" && car.point && !car.outside);
  return [mover, ...others].map(({ point, velocity, stage, moves }) => ({ point, velocity, stage, moves }));
}

/** One turn, from the first look at the points to the move. A first tap only aims, so a slip costs nothing. */
export class Turn {
  readonly choices: Choice[];
  /** Whether this device may act. */
  readonly open: boolean;
  chosen = $state.raw<Choice | null>(null);
  hovered = $state.raw<Choice | null>(null);
  /** The points from which the car can no longer stay on the track, if the person has asked for them. */
  doomed = $state.raw<Point[]>([]);
  hinted = $state.raw<Point[]>([]);
  busy = $state(false);

  readonly #scene: RaceScene;
  readonly #play: (action: string) => Promise<boolean>;

  constructor(scene: RaceScene, play: (action: string) => Promise<boolean>) {
    this.#scene = scene;
    this.#play = play;
    this.open = scene.legal.length > 0;
    this.choices = scene.state.round === 0 ? scene.legal.map(startChoice) : scene.state.choices;
  }

  /** The choice to preview. */
  get shown(): Choice | null {
    return this.chosen ?? this.hovered;
  }

  at(point: Point): Choice | undefined {
    return this.choices.find((choice) => same(choice.to, point));
  }

  isDoomed(choice: Choice): boolean {
    return choice.outcome === "safe" && this.doomed.some((point) => same(point, choice.to));
  }

  isRisky(choice: Choice): boolean {
    return !choice.legal || choice.outcome === "off" || choice.outcome === "hit" || this.isDoomed(choice);
  }

  /** Aim at a point; drive there if it is aimed at already, or if the person wants no question before a safe move. */
  pick(choice: Choice | undefined, atOnce = !confirmEveryMove.value): void {
    if (!this.open || this.busy) return;
    const sure = choice === this.chosen || (atOnce && choice && !this.isRisky(choice));
    this.chosen = choice ?? null;
    if (sure) this.confirm();
  }

  /** Aim at the next start point, or the one before. */
  cycle(step: 1 | -1): void {
    const index = this.chosen ? this.choices.indexOf(this.chosen) + step : 0;
    this.chosen = this.choices.at(index % this.choices.length) ?? null;
  }

  confirm(): void {
    if (this.chosen?.legal) this.act(this.chosen.action);
  }

  async act(action: string): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.#play(action);
    this.busy = false;
  }

  async askForHint(): Promise<void> {
    const cars = trafficOf(this.#scene);
    if (!cars) return;
    await attempt(async () => {
      const { line } = await hint(this.#scene.options, cars);
      const next = line?.[cars[0]?.point ? 1 : 0];
      if (!line || !next) return toast(t("hint.none"));
      this.hinted = line;
      this.chosen = this.at(next) ?? null;
    });
  }
}

function startChoice(action: string): Choice {
  return { action, to: action.split(",").map(Number) as Point, outcome: "start", legal: true };
}
