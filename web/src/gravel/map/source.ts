/** Where the planner gets its answers: from the server, or on a static site from a pack in this browser. */
import type { Overview, Place, Plan, Point, Settings, Start, Zone } from "../model/types";

export interface MapSource extends Overview {
  tiles: string;
  places(text: string, near?: Point): Promise<Place[]>;
  starts(meeting: Point, settings: Partial<Settings>): Promise<Start[]>;
  zone(town: Place): Promise<Zone>;
  /** Of rides that throw until `km` are used up. A `quick` one is only good for its warnings. */
  plan(
    wish: { settings: Partial<Settings>; km: number; heat_map?: boolean; quick?: boolean },
    onprogress: (share: number) => void,
  ): Promise<Plan>;
  pack(settings: Partial<Settings>): Promise<Uint8Array>;
  close(): void;
}
