import type { Schemas } from "../../lib/api/schemas";

export type Club = Schemas["ClubView"];
export type Member = Schemas["MemberView"];
export type ClubGame = Schemas["ClubGameView"];
export type Profile = Schemas["MemberProfile"];
export type EventSummary = Schemas["EventSummary"];
export type ClubEvent = Schemas["EventView"];
export type Round = Schemas["RoundView"];
export type Standing = Schemas["StandingView"];
export type Format = ClubEvent["format"];
export type Fill = ClubEvent["fill"];
