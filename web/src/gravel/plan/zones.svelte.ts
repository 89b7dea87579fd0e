import { offerUndo } from "../../lib/ui/toasts.svelte";
import { t } from "../locales";
import { dot, isWithin, line, type Pin, type Shape, zoneShapes } from "../map/shapes";
import type { Bounds, Point, Settings, Zone } from "../model/types";

/** More corners than this in view would bury the map under their handles. */
const MOST_HANDLES = 80;
const FIRST_RADIUS_METRES = 1500;

/** Draws and edits the exclusion zones of a draft. While it is `active`, taps on the map are its own. */
export class ZoneEditor {
  drawing = $state<"circle" | "polygon" | null>(null);
  corners = $state<Point[]>([]);
  /** The zone whose handles are shown. */
  editing = $state<Zone | null>(null);

  constructor(readonly settings: Settings) {}

  get active(): boolean {
    return this.drawing !== null || this.editing !== null;
  }

  get shapes(): Shape[] {
    const sketch = [line("sketch", this.corners), ...this.corners.map((corner) => dot("sketch", corner))];
    return [...this.settings.zones.flatMap(zoneShapes), ...sketch];
  }

  /** The handles of the edited zone within `view`; none if they are too many. */
  pins(view: Bounds): Pin[] {
    const zone = this.editing;
    const label = t("zones.handle");
    if (!zone) return [];
    if ("centre" in zone) return [{ kind: "corner", at: zone.centre, label, ondrag: (to) => (zone.centre = to) }];
    const handles = zone.rings
      .flatMap((ring) =>
        ring.map((at, index): Pin => ({ kind: "corner", at, label, ondrag: (to) => (ring[index] = to) })),
      )
      .filter(({ at }) => isWithin(view, at));
    return handles.length > MOST_HANDLES ? [] : handles;
  }

  draw(shape: "circle" | "polygon"): void {
    this.stop();
    this.drawing = shape;
  }

  tap(at: Point): void {
    if (this.drawing === "polygon") this.corners.push(at);
    if (this.drawing === "circle")
      this.edit(this.add({ name: this.#freeName(), centre: at, radius: FIRST_RADIUS_METRES }));
  }

  closePolygon(): void {
    this.edit(this.add({ name: this.#freeName(), rings: [this.corners] }));
  }

  /** Returns the zone as the draft holds it. */
  add(zone: Zone): Zone {
    this.settings.zones = [...this.settings.zones.filter((other) => other.name !== zone.name), zone];
    return this.settings.zones.at(-1) as Zone;
  }

  edit(zone: Zone): void {
    this.stop();
    this.editing = zone;
  }

  remove(zone: Zone): void {
    this.stop();
    this.settings.zones = this.settings.zones.filter((other) => other !== zone);
    offerUndo(t("plan.removed", { name: zone.name }), () => this.add(zone));
  }

  stop(): void {
    [this.drawing, this.editing, this.corners] = [null, null, []];
  }

  #freeName(number = 1): string {
    const name = t("zones.numbered", { number });
    return this.settings.zones.some((zone) => zone.name === name) ? this.#freeName(number + 1) : name;
  }
}
