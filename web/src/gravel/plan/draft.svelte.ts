import { Draft as Kept } from "../../lib/draft.svelte";
import { Stored } from "../../lib/stored.svelte";
import { isWithin } from "../map/shapes";
import type { MapSource } from "../map/source";
import { hasBegun, withoutUndone } from "../model/log";
import { DEFAULTS, type Entry, type Plan, type Settings } from "../model/types";
import { readEntries, readRide, type StoredRide } from "../storage/database";
import { now } from "../ui/format";
import { localInput, nextTime } from "../ui/parsing";
import { usualPace } from "./pace";

const CHECK_AFTER_MILLISECONDS = 700;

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

/** Whether a plan's start is still on `map`, which may have been updated to cover other ground. */
export function liesOn(map: MapSource, { start, meeting }: Partial<Settings>): boolean {
  const place = start ?? meeting;
  return !place || isWithin(map.bounds, place);
}

/** What the guide has entered, as it is kept through a reload. */
interface Entered {
  map: string | null;
  settings: Settings;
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

  /** The last forecast. It holds only for the question that it answers. */
  #answer = $state.raw<{ question: string; plan: Plan } | null>(null);
  /** Likewise the last quick one, which has no plan if it failed. */
  #checked = $state.raw<{ question: string; plan: Plan | null } | null>(null);
  #isChecking = $state(false);
  readonly #question = $derived.by(() => JSON.stringify([this.wish, this.course]));

  private constructor(
    private readonly kept: Kept<Entered | null>,
    readonly model: StoredRide | undefined,
    entries: Entry[],
  ) {
    this.replaces = hasBegun(entries) ? undefined : model;
    this.map = $state(model ? model.map : lastPlan.value.map);
    const blank: Settings = { ...DEFAULTS, zones: [], riders: [], rollers: [] };
    const fresh = { ...habits(), total_km: lastPlan.value.wish, pace_kmh: usualPace.value };
    const settings: Settings = { ...blank, ...(model ? withRiders(model.head.settings, entries) : fresh) };
    settings.way_home ??= PROPOSED.way_home;
    this.settings = $state(structuredClone(settings));
    this.meets = $state(localInput(this.replaces?.meets ?? null));
    this.homeBy = $state(localInput(settings.home_by).slice(11));
  }

  /** Call it while the page starts. What is entered comes back after a reload or Back, until the ride is made. */
  static async open(rideId: string | null, { pocket = false } = {}): Promise<Draft> {
    const kept = new Kept<Entered | null>(`gravel.${pocket ? "pocket" : "plan"}?${rideId ?? ""}`, null);
    let draft = $state.raw<Draft>();
    $effect(() => {
      if (draft) kept.value = draft.#entered;
    });
    const [model, entries] = rideId ? await Promise.all([readRide(rideId), readEntries(rideId)]) : [undefined, []];
    draft = new Draft(kept, model, entries);
    if (kept.value) draft.#entered = kept.value;
    return draft;
  }

  get #entered(): Entered {
    const { map, settings, meets, homeBy } = this;
    return $state.snapshot({ map, settings, meets, homeBy });
  }

  set #entered({ map, settings, meets, homeBy }: Entered) {
    Object.assign(this, $state.snapshot({ map, settings: { ...this.settings, ...settings }, meets, homeBy }));
  }

  /** The ride is made, and the next plan begins afresh. */
  forget(): void {
    this.kept.forget();
  }

  /** The length wished for, in km. */
  get wish(): number | null {
    return this.settings.total_km;
  }

  get plan(): Plan | null {
    return this.#answer?.question === this.#question ? this.#answer.plan : null;
  }

  async simulate(map: MapSource): Promise<void> {
    const question = this.#question;
    this.progress = 0;
    try {
      const wish = { settings: this.course, km: this.wish ?? 0, heat_map: true };
      const plan = await map.plan(wish, (share) => (this.progress = share));
      this.#answer = { question, plan };
    } finally {
      this.progress = null;
    }
  }

  /** What a few rides say of the wish, until the guide asks for the whole forecast. */
  get quickPlan(): Plan | null {
    return this.#checked?.question === this.#question && !this.plan ? this.#checked.plan : null;
  }

  /** Keep `quickPlan` up to date, whenever the guide has changed nothing for a moment. Call it while the page starts. */
  keepChecking(map: MapSource): void {
    $effect(() => {
      const [question, km] = [this.#question, this.wish];
      const isAnswered = this.plan || this.progress !== null || this.#checked?.question === question;
      if (!km || isAnswered || this.#isChecking) return;
      const timer = setTimeout(async () => {
        this.#isChecking = true;
        // Nobody has asked. What is wrong with the plan shows when the ride is previewed or made.
        const plan = await map.plan({ settings: this.course, km, quick: true }, () => {}).catch(() => null);
        [this.#checked, this.#isChecking] = [{ question, plan }, false];
      }, CHECK_AFTER_MILLISECONDS);
      return () => clearTimeout(timer);
    });
  }

  get hasBudget(): boolean {
    return Boolean(this.settings.moves || this.settings.km || this.settings.total_km);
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
