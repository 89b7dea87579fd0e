import { request } from "../../lib/api/http";
import type { Schemas } from "../../lib/api/schemas";
import { sendUnsent } from "./results";

export type Rank = Schemas["DailyRank"];

/** A club's rankings of a day by game, with this device's own results in them. */
export async function rankingsOf(club: string, day: string, signal?: AbortSignal): Promise<Record<string, Rank[]>> {
  await sendUnsent();
  const path = `clubs/${club}/dailies?day=${day}`;
  return (await request<Schemas["DailyRankings"]>("GET", path, undefined, signal)).rankings;
}
