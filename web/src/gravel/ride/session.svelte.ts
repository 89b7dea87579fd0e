import { tick } from "svelte";
import { ApiError } from "../../lib/api/http";
import { fromBase64 } from "../../lib/bytes";
import { attempt } from "../../lib/ui/toasts.svelte";
import type { Fix } from "../device/gps.svelte";
import { throwDie } from "../device/random";
import { say } from "../device/voice";
import { t } from "../locales";
import { packTiles } from "../map/pack-tiles";
import { metresBetween } from "../map/shapes";
import { justUndone } from "../model/log";
import type { Action, Entry, Outcome, Place, Point, Preview, Story, View } from "../model/types";
import { takeWorker } from "../plan/create";
import { Python } from "../rules/python";
import { append, readEntries, readKit, readRide, type StoredRide } from "../storage/database";
import { shareLive } from "../storage/upload.svelte";
import type { RouteFormat } from "../ui/files";
import { now } from "../ui/format";
import { Announcer } from "./announcer";

const MOVED_OFF_METRES = 100;
const IDLE_MILLISECONDS = 50;
const SHARE_POSITION_SECONDS = 10;
/** On a larger pack one tile can take a slow phone a second, so the map gets a worker of its own. */
const SMALL_PACK_BYTES = 500_000;

export type RoutePart = "leg" | "home" | "ride";

/** A ride that this device leads: the rules in their worker, and the log on the disk, kept in step. */
export class Session {
  entries: Entry[];
  view: View;
  along = $state(0);
  /** How far the group still is from the junction where the leg begins, such as after a block. */
  behind: number;
  /** What the rules made of the last fix. */
  fixed = $state<string | null>(null);
  readonly offRoute = $derived(this.fixed === "wrong-way" || this.fixed === "off-map");
  readonly tiles: string | null;
  readonly #announcer = new Announcer(say);
  #queue: Promise<unknown> = Promise.resolve();
  #following = false;
  #lastFix: Fix | null = null;
  #waitsAt: Point | null = null;
  #shared = 0;
  #steps = 0;
  #isWarm = false;
  #idle: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly ride: StoredRide,
    private readonly python: Python,
    private readonly tileWorker: Python,
    entries: Entry[],
    view: View,
  ) {
    this.entries = $state.raw(entries);
    this.view = $state.raw(view);
    this.behind = $state(view.way_back ?? 0);
    this.tiles = ride.head.map && packTiles(tileWorker);
    this.#warmUpSoon();
  }

  /** The ride `id`, or null if it is not on this device. */
  static async open(id: string): Promise<Session | null> {
    const [ride, kit, entries] = await Promise.all([readRide(id), readKit(id), readEntries(id)]);
    if (!ride || !kit) return null;
    const python = takeWorker(id) ?? new Python(kit.rules, kit.pack);
    try {
      const view = await python.call<View>("open", { record: { ...ride.head, entries }, now: now() });
      shareLive(id, null);
      const tileWorker = kit.pack && kit.pack.length > SMALL_PACK_BYTES ? new Python(kit.rules, kit.pack) : python;
      return new Session(ride, python, tileWorker, entries, view);
    } catch (error) {
      python.close();
      throw error;
    }
  }

  can(type: Action["type"]): boolean {
    return this.view.allowed.includes(type);
  }

  act(action: Action): Promise<void> {
    return this.#inTurn(() => this.#apply(action));
  }

  /** Where the group is on the leg, in metres from the junction where it begins. */
  get place(): number {
    return this.along - this.behind;
  }

  /** The way is blocked behind so many junctions that were passed untapped. */
  blockAfter(steps: number): Promise<void> {
    return this.#inTurn(async () => {
      if (steps && this.view.way_back !== undefined) return this.#apply({ type: "blocked", steps });
      // A ride from the first release keeps its rules, where this takes two actions.
      if (steps) await this.#apply({ type: "advance", steps });
      await this.#apply({ type: "blocked" });
    });
  }

  /** Undo the end. The GPS would only end the ride again, so it waits until the group moves off. */
  reopen(): Promise<void> {
    this.#waitsAt = this.view.pocket ? null : this.view.position;
    return this.act({ type: "undo" });
  }

  /** Play again what the latest undos took back, at its own times. */
  redo(): Promise<void> {
    return this.#inTurn(async () => {
      for (const { action } of justUndone(this.entries)) await this.#step("act", { action });
    });
  }

  /** Throw the die that is due. */
  roll(): Promise<void> {
    return this.#inTurn(() => this.#roll());
  }

  drawWildcards(): Promise<void> {
    return this.#inTurn(async () => {
      while (this.view.due?.kind === "draw") await this.#roll();
    });
  }

  /** The guide has pointed at where the group is. */
  relocate(position: Point): Promise<void> {
    return this.#inTurn(() => this.#step("relocate", { position, at: now() }));
  }

  /** Take in a fix. One that comes while the last is still being judged waits, and only the newest does. */
  async follow(fix: Fix): Promise<void> {
    // Pocket mode would count the way to the start, and take the guide's home for it.
    if (this.view.pocket && !this.#hasBegun && !this.view.faces.length) return;
    if (this.#waitsAt && metresBetween(this.#waitsAt, fix.position) < MOVED_OFF_METRES) return;
    this.#waitsAt = null;
    this.#lastFix = fix;
    if (this.#following) return;
    this.#following = true;
    try {
      await this.#inTurn(() => this.#step("fix", fix));
    } finally {
      this.#following = false;
    }
    if (!this.offRoute && !this.view.paused) this.#announcer.moved(this.view, this.place);
    if (fix.at - this.#shared >= SHARE_POSITION_SECONDS) this.#share();
    if (this.#lastFix !== fix) await this.follow(this.#lastFix);
  }

  /** Look at the clock, for the time to be home. */
  tick(): Promise<void> {
    return this.#inTurn(async () => {
      const { turn_back } = await this.python.call<View>("look", { now: now() });
      this.view = { ...this.view, turn_back };
      this.#announcer.timed(this.view);
    });
  }

  /** The way from the meeting point to the start. */
  approach(): Promise<Point[]> {
    return this.python.call("approach");
  }

  /** The places nearest to the group. */
  places(text: string, kinds?: string[]): Promise<Place[]> {
    const isSeen = this.#lastFix && now() - this.#lastFix.at < 60 && this.#hasBegun;
    return this.python.call("places", { text, kinds, near: isSeen ? this.#lastFix?.position : this.view.position });
  }

  story(): Promise<Story> {
    return this.python.call("story");
  }

  /** A ride keeps the rules that it was made with. The first releases' write only GPX, and none of the leg. */
  get hasEarlyRules(): boolean {
    return this.view.budget === undefined;
  }

  get formats(): RouteFormat[] {
    return this.hasEarlyRules ? ["gpx"] : ["gpx", "fit"];
  }

  async file(part: RoutePart, format: RouteFormat): Promise<BlobPart> {
    if (this.hasEarlyRules) return this.python.call<string>(`${part}_gpx`);
    return fromBase64(await this.python.call("export", { part, format }));
  }

  async preview(part: RoutePart): Promise<Preview | null> {
    return this.hasEarlyRules ? null : this.python.call("preview", { part });
  }

  /** The km/h that the given rides suggest for the next. */
  pace(records: object[]): Promise<number> {
    return this.python.call("pace", { records });
  }

  /** Let the workers go, once all that was tapped is stored. */
  close(): void {
    void this.#queue.then(() => {
      this.python.close();
      this.tileWorker.close();
    });
  }

  get #hasBegun(): boolean {
    return this.view.moves > 0;
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #roll(): Promise<void> {
    if (this.view.due) await this.#apply({ type: "throw", face: throwDie(this.view.due.sides) });
  }

  #apply(action: Action): Promise<void> {
    return this.#step("act", { action: { ...action, at: now() } });
  }

  async #step(method: string, params: object): Promise<void> {
    const began = performance.now();
    clearTimeout(this.#idle);
    this.#steps++;
    const { entries, view, along, status, behind } = await this.python.call<Outcome>(method, params);
    if (view) {
      await this.#store(entries);
      this.entries = [...this.entries, ...entries];
      if (view.metres !== this.view.metres) this.behind = view.way_back ?? 0;
      this.view = view;
      this.#announcer.happened(entries, view, along - this.behind);
      this.#share();
    }
    this.along = along;
    this.behind = behind ?? this.behind;
    this.fixed = status;
    // For benchmarks/gravel/phone.py, and for tests that wait until a fix is judged.
    await tick();
    performance.clearMeasures("gravel-step");
    performance.measure("gravel-step", { start: began, detail: { method, action: entries[0]?.action.type } });
    if (view) this.#isWarm = false;
    this.#warmUpSoon();
  }

  /** Until the next step, the rules work out where the next throws may lead, so that those show at once. */
  #warmUpSoon(): void {
    if (this.#isWarm || this.view.pocket || this.hasEarlyRules) return;
    const steps = this.#steps;
    const warmUp = async () => {
      while (steps === this.#steps && !this.#isWarm) this.#isWarm = !(await this.python.call<boolean>("warm_up"));
    };
    this.#idle = setTimeout(() => attempt(warmUp), IDLE_MILLISECONDS);
  }

  /** If the step cannot be stored, the rules go back to what is. */
  async #store(entries: Entry[]): Promise<void> {
    const stored = await append(this.ride, entries).catch(() => null);
    if (stored) return;
    this.entries = await readEntries(this.ride.id);
    this.view = await this.python.call("open", { record: { ...this.ride.head, entries: this.entries }, now: now() });
    const code = stored === false ? "gravel-other-tab" : "gravel-not-stored";
    throw new ApiError(t(`error.${code}`), code);
  }

  #share(): void {
    this.#shared = now();
    const fresh = this.#lastFix && this.#shared - this.#lastFix.at < 60 && this.#hasBegun;
    const position = fresh && this.view.phase !== "done" ? (this.#lastFix?.position ?? null) : null;
    shareLive(this.ride.id, { position, ahead: this.view.leg.flatMap((step) => step.points) });
  }
}
