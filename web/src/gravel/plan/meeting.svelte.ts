import { attempt, toast } from "../../lib/ui/toasts.svelte";
import { placeTitle, t } from "../locales";
import { isAmenity } from "../map/amenities";
import { metresBetween, type Pin } from "../map/shapes";
import type { MapSource } from "../map/source";
import { MEETING_METRES, type Place, type Point, type Start } from "../model/types";
import type { Draft } from "./draft.svelte";

/** A meeting point is called after an amenity this close, or else after a town this near. */
const [AT_METRES, NEAR_METRES] = [80, 3000];

/** The meeting point of a draft, and the starts that are suggested around it. */
export class Meeting {
  /** Null while they are being looked for. */
  suggestions = $state.raw<Start[] | null>(null);
  #asked = 0;

  constructor(
    private readonly draft: Draft,
    private readonly map: MapSource,
  ) {
    draft.settings.meeting ??= draft.settings.start ?? map.start;
    void this.#suggest();
    if (!draft.settings.meeting_name) void this.#name();
  }

  get at(): Point {
    return this.draft.settings.meeting as Point;
  }

  /** Null for the junction nearest to the meeting point. */
  get start(): Point | null {
    return this.draft.settings.start;
  }

  set start(at: Point | null) {
    if (at && metresBetween(at, this.at) > MEETING_METRES * 0.99) {
      toast(t("error.gravel-start-far"), "error");
      // A new value puts the dragged pin back.
      this.draft.settings.start = this.start && [...this.start];
    } else this.draft.settings.start = at;
  }

  isStart({ position }: Start): boolean {
    return this.start !== null && metresBetween(position, this.start) < 1;
  }

  get pins(): Pin[] {
    const others = (this.suggestions ?? []).flatMap((start, index): Pin[] => {
      const [text, onclick] = [String(index + 1), () => (this.start = start.position)];
      return this.isStart(start)
        ? []
        : [{ kind: "suggestion", at: start.position, label: `${t("pin.start")} ${text}`, text, onclick }];
    });
    const start: Pin[] = this.start
      ? [{ kind: "start", at: this.start, label: t("pin.start"), ondrag: (to) => (this.start = to) }]
      : [];
    return [
      { kind: "meeting", at: this.at, label: t("pin.meeting"), ondrag: (to) => this.move(to) },
      ...start,
      ...others,
    ];
  }

  /** Without a `name`, it is called after the nearest place. */
  move(to: Point, name = ""): void {
    Object.assign(this.draft.settings, { meeting: to, start: null, meeting_name: name });
    void this.#suggest();
    if (!name) void this.#name();
  }

  /** Towns by how well they match, and then the amenities that are nearest to the meeting point. */
  async search(text: string): Promise<Place[]> {
    const [best, nearest] = await Promise.all([this.map.places(text), this.map.places(text, [...this.at])]);
    return [...best.filter((place) => !isAmenity(place)), ...nearest.filter(isAmenity)];
  }

  async #name(): Promise<void> {
    const at = this.at;
    const near = await this.map.places("", [...at]).catch(() => []);
    const place = near.find((each) => each.name && (each.metres ?? 0) <= (isAmenity(each) ? AT_METRES : NEAR_METRES));
    if (!place || at !== this.at) return;
    this.draft.settings.meeting_name ||= isAmenity(place) ? placeTitle(place) : t("meeting.near", { name: place.name });
  }

  async #suggest(): Promise<void> {
    const asked = ++this.#asked;
    let found: Start[] = [];
    this.suggestions = null;
    await attempt(async () => (found = await this.map.starts([...this.at], this.draft.course)));
    if (asked !== this.#asked) return;
    this.suggestions = found;
    this.draft.settings.start ??= found[0]?.position ?? null;
  }
}
