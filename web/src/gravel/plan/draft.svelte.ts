import { Draft as Kept } from "../../lib/draft.svelte";
import { Stored } from "../../lib/stored.svelte";
import { isWithin } from "../map/shapes";
import type { MapSource } from "../map/source";
import { hasBegun, withoutUndone } from "../model/log";
import {
  BOOK_DICE_SHARE,
  BOOK_KM_A_MOVE,
  DEFAULTS,
  type Entry,
  type Plan,
  SAFETY_NET,
  type Settings,
} from "../model/types";
import { readEntries, readRide, type StoredRide } from "../storage/database";
import { now } from "../ui/format";
import { localInput, nextTime } from "../ui/parsing";
import { usualPace, usualPocketKm } from "./pace";

/** What a guide seldom changes from one ride to the next. */
export const lastPlan = new Stored<{ map: string | null; wish: number; settings: Partial<Settings> }>("gravel.plan", {
  map: null,
  wish: 40,
  settings: {},
});

/** The original's estimate for a ride of `km`. On a map the planner has a better one; in pocket mode, past rides. */
export function roughBudget(km: number, pocket = false): Pick<Settings, "moves" | "total_km"> {
  const kmAMove = (pocket && usualPocketKm.value) || BOOK_KM_A_MOVE / BOOK_DICE_SHARE;
  const moves = Math.max(1, Math.round(km / kmAMove));
  return { moves, total_km: Math.ceil(Number((km * SAFETY_NET).toFixed(6))) };
}

/** Whether a plan's start is still on `map`, which may have been updated to cover other ground. */
export function liesOn(map: MapSource, { start, meeting }: Partial<Settings>): boolean {
  const place = start ?? meeting;
  return !place || isWithin(map.bounds, place);
}

/** What the guide has entered, as it is kept through a reload. */
interface Entered {
  map: string | null;
  settings: Settings;
  wish: number | null;
  movesAreTyped: boolean;
  meets: string;
  homeBy: string;
}

/** `settings` with the riders who have joined and left since. */
function withRiders(settings: Settings, entries: Entry[]): Settings {
  let { riders, rollers } = settings;
  for (const effect of withoutUndone(entries).flatMap((entry) => entry.effects)) {
    if (effect.type !== "join" && effect.type !== "leave") continue;
    const joins = effect.type === "join" ? [effect.rider] : [];
    riders = [...riders.filter((name) => name !== effect.rider), ...joins];
    rollers = [...rollers.filter((name) => name !== effect.rider), ...(effect.roller ? joins : [])];
  }
  return { ...settings, riders, rollers };
}

/** A ride that is being planned. */
export class Draft {
  settings: Settings;
  /** The map on which the meeting point and the zones lie. */
  map: string | null;
  /** As `datetime-local` and `time` inputs have them. */
  meets: string;
  homeBy: string;

  /** The ride that is planned anew, if `model` has not begun. Any other is only copied. */
  readonly replaces?: StoredRide;
  /** How much of the simulation is done, while it runs. */
  progress = $state<number | null>(null);

  #wish: number | null;
  #movesAreTyped = $state(false);
  /** The moves that were worked out last. They hold only for the question that they answer. */
  #answer = $state.raw<{ question: string; moves: number; plan: Plan | null } | null>(null);
  #simulation: Promise<void> | null = null;
  readonly #question = $derived.by(() => JSON.stringify([this.wish, this.course]));
  readonly #current = $derived.by(() => (this.#answer?.question === this.#question ? this.#answer : null));

  private constructor(
    readonly pocket: boolean,
    private readonly kept: Kept<Entered | null>,
    readonly model: StoredRide | undefined,
    entries: Entry[],
  ) {
    this.replaces = hasBegun(entries) ? undefined : model;
    this.map = $state(model ? model.map : lastPlan.value.map);
    const { wish, settings: usual } = lastPlan.value;
    const blank: Settings = { ...DEFAULTS, preset: "flow", zones: [], riders: [], rollers: [] };
    const fresh = { ...blank, ...usual, ...roughBudget(wish, pocket), pace_kmh: usualPace.value };
    const settings: Settings = model ? withRiders(model.head.settings, entries) : fresh;
    this.settings = $state(structuredClone(settings));
    this.#wish = $state(settings.total_km ? Math.floor(settings.total_km / SAFETY_NET + 1e-6) : wish);
    this.meets = $state(localInput(this.replaces?.meets ?? null));
    this.homeBy = $state(localInput(settings.home_by).slice(11));
    if (!model) return;
    if (pocket || !settings.moves || !settings.total_km) this.#movesAreTyped = true;
    else {
      this.#answer = { question: this.#question, moves: settings.moves, plan: null };
      this.settings.moves = roughBudget(this.#wish).moves;
    }
  }

  /** Call it while the page starts. What is entered comes back after a reload or Back, until the ride is made. */
  static async open(rideId: string | null, { pocket = false } = {}): Promise<Draft> {
    const kept = new Kept<Entered | null>(`gravel.${pocket ? "pocket" : "plan"}?${rideId ?? ""}`, null);
    let draft = $state.raw<Draft>();
    $effect(() => {
      if (draft) kept.value = draft.#entered;
    });
    const [model, entries] = rideId ? await Promise.all([readRide(rideId), readEntries(rideId)]) : [undefined, []];
    draft = new Draft(pocket, kept, model, entries);
    if (kept.value) draft.#entered = kept.value;
    return draft;
  }

  get #entered(): Entered {
    const { map, settings, wish, meets, homeBy } = this;
    return $state.snapshot({ map, settings, wish, movesAreTyped: this.#movesAreTyped, meets, homeBy });
  }

  set #entered({ wish, movesAreTyped, ...fields }: Entered) {
    Object.assign(this, $state.snapshot(fields));
    [this.#wish, this.#movesAreTyped] = [wish, movesAreTyped];
  }

  /** The ride is made, and the next plan begins afresh. */
  forget(): void {
    this.kept.forget();
  }

  /** The length wished for, in km. The safety net follows it, and so do the moves unless they were typed. */
  get wish(): number | null {
    return this.#wish;
  }

  set wish(km: number | null) {
    this.#wish = km;
    if (!km) return;
    const { moves, total_km } = roughBudget(km, this.pocket);
    this.settings.total_km = total_km;
    if (!this.#movesAreTyped) this.settings.moves = moves;
  }

  /** As typed, else as worked out, else by the rule of thumb. */
  get moves(): number | null {
    return this.#current && !this.#movesAreTyped ? this.#current.moves : this.settings.moves;
  }

  set moves(typed: number | null) {
    this.settings.moves = typed;
    this.#movesAreTyped = true;
  }

  get movesAreTyped(): boolean {
    return this.#movesAreTyped;
  }

  /** Let the moves follow the length again. */
  dropTypedMoves(): void {
    this.#movesAreTyped = false;
    if (this.#wish) this.settings.moves = roughBudget(this.#wish, this.pocket).moves;
  }

  /** Whether the moves are only the rule of thumb. */
  get isRough(): boolean {
    return Boolean(this.wish) && !this.#movesAreTyped && !this.#current;
  }

  get plan(): Plan | null {
    return this.#current?.plan ?? null;
  }

  /** Work out the moves on `map`, in place of any that were typed. */
  simulate(map: MapSource): Promise<void> {
    this.#movesAreTyped = false;
    this.#simulation ??= this.#ask(map).finally(() => {
      this.#simulation = this.progress = null;
    });
    return this.#simulation;
  }

  /** Make sure that the moves give the length wished for, unless they were typed. */
  async settle(map: MapSource): Promise<void> {
    while (this.isRough) await this.simulate(map);
  }

  async #ask(map: MapSource): Promise<void> {
    const question = this.#question;
    this.progress = 0;
    const plan = await map.plan(this.course, this.wish ?? 0, (share) => (this.progress = share));
    this.#answer = { question, moves: plan.moves, plan };
  }

  get hasBudget(): boolean {
    return Boolean(this.moves || this.settings.km || this.settings.total_km);
  }

  get meetsAt(): number | null {
    return this.meets ? new Date(this.meets).getTime() / 1000 : null;
  }

  /** The first time after the meeting, or else from now, that the clock shows `homeBy`. */
  get homeAt(): number | null {
    return nextTime(this.homeBy, this.meetsAt ?? now());
  }

  /** The settings that shape the route. A plan holds as long as these stay the same. */
  get course(): Partial<Settings> {
    const { start, meeting, preset, ferries, rough, paths, zones } = this.settings;
    return $state.snapshot({ start, meeting, preset, ferries, rough, paths, zones });
  }

  /** The settings of the ride. Those that the next plan should begin with are remembered. */
  finish(map: string | null): Settings {
    const settings = $state.snapshot(this.settings);
    settings.moves = this.moves;
    settings.home_by = this.homeAt;
    settings.pace_kmh ??= usualPace.value;
    settings.wildcard_share ??= DEFAULTS.wildcard_share;
    const { name, moves, km, total_km, home_by, pace_kmh, start, meeting, zones, ...habits } = settings;
    const last = lastPlan.value;
    const place = map ? { start, meeting, zones } : {};
    lastPlan.value = {
      map: map ?? last.map,
      wish: this.wish ?? last.wish,
      settings: { ...last.settings, ...habits, ...place },
    };
    return settings;
  }
}
