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

/** What the app proposes, where the library keeps to the book. */
export const PROPOSED = { preset: "explore", way_home: "quiet" } as const;

/** The settings of the last plan. In one from before `explore`, `flow` was what the app proposed, and no choice. */
export function habits(): Partial<Settings> {
  const { settings } = lastPlan.value;
  const isOutdated = settings.way_home === undefined && settings.preset === "flow";
  return { ...PROPOSED, ...settings, ...(isOutdated && PROPOSED) };
}

/** Pocket mode may not know its kilometres, so it needs moves: by past rides, else by the original's estimate. */
function pocketBudget(km: number): Pick<Settings, "moves" | "total_km"> {
  const moves = Math.max(1, Math.round(km / (usualPocketKm.value || BOOK_KM_A_MOVE / BOOK_DICE_SHARE)));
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
  /** The last forecast. It holds only for the question that it answers. */
  #answer = $state.raw<{ question: string; plan: Plan } | null>(null);
  readonly #question = $derived.by(() => JSON.stringify([this.wish, this.course]));

  private constructor(
    readonly pocket: boolean,
    private readonly kept: Kept<Entered | null>,
    readonly model: StoredRide | undefined,
    entries: Entry[],
  ) {
    this.replaces = hasBegun(entries) ? undefined : model;
    this.map = $state(model ? model.map : lastPlan.value.map);
    const { wish } = lastPlan.value;
    const blank: Settings = { ...DEFAULTS, zones: [], riders: [], rollers: [] };
    const fresh = { ...habits(), ...(pocket ? pocketBudget(wish) : { total_km: wish }), pace_kmh: usualPace.value };
    const settings: Settings = { ...blank, ...(model ? withRiders(model.head.settings, entries) : fresh) };
    settings.way_home ??= PROPOSED.way_home;
    this.settings = $state(structuredClone(settings));
    const { total_km } = settings;
    this.#wish = $state(pocket ? (total_km ? Math.floor(total_km / SAFETY_NET + 1e-6) : wish) : total_km);
    this.meets = $state(localInput(this.replaces?.meets ?? null));
    this.homeBy = $state(localInput(settings.home_by).slice(11));
    this.#movesAreTyped = Boolean(model);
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

  set #entered({ wish, movesAreTyped, settings, ...fields }: Entered) {
    Object.assign(this, $state.snapshot({ ...fields, settings: { ...this.settings, ...settings } }));
    [this.#wish, this.#movesAreTyped] = [wish, movesAreTyped];
  }

  /** The ride is made, and the next plan begins afresh. */
  forget(): void {
    this.kept.forget();
  }

  /** The length wished for, in km. In pocket mode the safety net follows it, and the moves unless they were typed. */
  get wish(): number | null {
    return this.#wish;
  }

  set wish(km: number | null) {
    this.#wish = km;
    if (!this.pocket) this.settings.total_km = km;
    else if (km) Object.assign(this.settings, pocketBudget(km), this.#movesAreTyped && { moves: this.moves });
  }

  get moves(): number | null {
    return this.settings.moves;
  }

  set moves(typed: number | null) {
    this.settings.moves = typed;
    this.#movesAreTyped = true;
  }

  get movesAreTyped(): boolean {
    return this.#movesAreTyped;
  }

  /** Let pocket mode's moves follow the length again. */
  dropTypedMoves(): void {
    this.#movesAreTyped = false;
    if (this.#wish) this.settings.moves = pocketBudget(this.#wish).moves;
  }

  get plan(): Plan | null {
    return this.#answer?.question === this.#question ? this.#answer.plan : null;
  }

  async simulate(map: MapSource): Promise<void> {
    const question = this.#question;
    this.progress = 0;
    try {
      const plan = await map.plan(this.course, this.wish ?? 0, (share) => (this.progress = share));
      this.#answer = { question, plan };
    } finally {
      this.progress = null;
    }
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
    const { start, meeting, preset, ferries, rough, paths, zones, prefer_gravel, way_home, climb_m } = this.settings;
    return $state.snapshot({ start, meeting, preset, ferries, rough, paths, zones, prefer_gravel, way_home, climb_m });
  }

  /** The settings of the ride. Those that the next plan should begin with are remembered. */
  finish(map: string | null): Settings {
    const settings = $state.snapshot(this.settings);
    settings.home_by = this.homeAt;
    settings.pace_kmh ??= usualPace.value;
    settings.wildcard_share ??= DEFAULTS.wildcard_share;
    const {
      name,
      moves,
      km,
      total_km,
      climb_m,
      home_by,
      pace_kmh,
      note,
      start,
      meeting,
      meeting_name,
      zones,
      ...usual
    } = settings;
    const last = lastPlan.value;
    const place = map ? { start, meeting, meeting_name, zones } : {};
    lastPlan.value = {
      map: map ?? last.map,
      wish: this.wish ?? last.wish,
      settings: { ...last.settings, ...usual, ...place },
    };
    return settings;
  }
}
