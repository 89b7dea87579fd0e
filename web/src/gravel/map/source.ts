/** Where the planner gets its answers: from the server, or on a static site from a pack in this browser. */
import type { Bounds, Point, Preset, Settings, Zone } from "../rules/types";

export interface Overview {
  name: string;
  practice: boolean;
  bounds: Bounds;
  /** A junction near the middle. */
  start: Point;
}

export interface Place {
  name: string;
  kind: string;
  position: Point;
}

export interface Start {
  position: Point;
  metres: number;
  arms: number;
  in_town: boolean;
  name: string;
}

export interface Plan {
  moves: number;
  total_km: { p10: number; p50: number; p90: number };
  book_moves: number;
  safety_net_km: number;
  unpaved_share: number;
  presets: Record<Preset, { moves: number; stops: number }>;
  rides: number;
  stuck_share: number;
  edge: { share: number; points: Point[] };
  warnings: ("map-edge" | "stuck")[];
  heat_map: { cell_metres: number; cells: [lat: number, lon: number, share: number][] };
}

export interface MapSource extends Overview {
  tiles: string;
  places(text: string): Promise<Place[]>;
  starts(meeting: Point, settings: Partial<Settings>): Promise<Start[]>;
  zone(town: Place): Promise<Zone>;
  plan(settings: Partial<Settings>, km: number, onprogress: (share: number) => void): Promise<Plan>;
  pack(settings: Partial<Settings>): Promise<Uint8Array>;
  close(): void;
}
