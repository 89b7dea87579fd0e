import type { CharacterView } from "../characters/talk";
import type { Schemas } from "../lib/api/schemas";

export type View = Schemas["View"];
export type Offer = Schemas["Offer"];
export type Summary = Schemas["Summary"];
export type Seat = Schemas["SeatView"];
export type Clock = Schemas["ClockView"];
export type Entry = Required<Schemas["Entry"]>;
export type EarlierState = Schemas["EarlierState"];
export type Message = Schemas["MessageView"];
export type Deal = Schemas["Deal"];
export type Deals = Schemas["DealsView"];
export type Pact = Schemas["PactView"];
export type Trial = Schemas["TrialView"];

export interface Presence {
  seats: number[];
  watchers: number;
}

/** What a table's socket sends. Only the first view has the options, and only a game on the device has `trouble`. */
export type TableEvent =
  | { type: "table"; entries: Entry[]; view: Omit<View, "options"> }
  | { type: "chat"; messages: Message[] }
  | ({ type: "presence" } & Presence)
  | { type: "characters"; characters: CharacterView[] }
  | { type: "deals"; deals: Deals }
  | { type: "trouble"; trouble: { detail: string; code: string } | null }
  | { type: "ping" | "refused" };
