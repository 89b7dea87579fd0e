import { Stored } from "../../lib/stored.svelte";
import { tipOf } from "../model/geometry";
import type { Cell } from "../model/types";

export type Layout = "star" | "layers" | "both";
export type Presence = "shown" | "faded" | "hidden";

/** How this device's person likes every board. */
export const preferences = {
  layout: new Stored<Layout>("star.layout", "star"),
  threats: new Stored<boolean | null>("star.threats", null),
  threatsAmongPeople: new Stored<boolean | null>("star.threats.people", null),
  focus: new Stored("star.focus", false),
  symbols: new Stored("star.symbols", false),
  confirm: new Stored("star.confirm", false),
};

/** How somebody is looking at one board. */
export class Viewpoint {
  /** Where the camera was last sent: into a tip, or to the whole star. Each assignment sends it anew. */
  camera = $state.raw<{ tip: number | null }>({ tip: null });
  /** Whether the camera has been moved by hand since. */
  turned = $state(false);
  /** The tip whose octant is lifted out. */
  region = $state<number | null>(null);
  /** Whether the layers are drawn larger than fits. */
  enlarged = $state(false);
  presence = $state<Record<number, Presence>>({});
  /** False once this browser has failed to draw the star. */
  webgl = $state(true);

  constructor(private readonly chosen: { value: Layout } = preferences.layout) {}

  get layout(): Layout {
    return this.webgl ? this.chosen.value : "layers";
  }

  choose(layout: Layout): void {
    this.chosen.value = layout;
  }

  lookAt(tip: number | null): void {
    this.camera = { tip };
    this.turned = false;
  }

  lift(region: number | null): void {
    this.region = region;
    this.lookAt(null);
  }

  inRegion(cell: Cell): boolean {
    return this.region === null || tipOf(cell) === this.region;
  }
}
