/** What Python sends, with the types that only TypeScript can put together. */
import type { Effect, Entry, Figures, Head, Point, Status, TrackPoint } from "./generated";

export * from "./generated";

export interface RideRecord extends Head {
  entries: Entry[];
}

export interface Story {
  status: Status;
  /** Latitude, longitude, time, metres and leg. */
  track: TrackPoint[];
  /** One for each point, or none. A story told by an earlier release lacks them. */
  heights?: number[];
  events: (Effect & { position: Point | null; n: number; at: number | null; metres: number })[];
  figures: Figures;
}
