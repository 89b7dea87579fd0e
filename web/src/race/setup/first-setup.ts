import type { SeatPlan, Setup } from "../../table/board-ui";
import { catalogue } from "../model/services";
import type { Options } from "../model/types";
import { namesTrack, trackAt } from "../tracks/address";
import { fitted } from "./rules";

/** The address says whether one drives alone, and may name a track. The rest comes from the `draft`, if there is one. */
export async function firstSetup(query: URLSearchParams, draft?: Setup<Options>): Promise<Setup<Options>> {
  const [{ presets }, track] = await Promise.all([
    catalogue(),
    draft && !namesTrack(query) ? draft.options.track : trackAt(query),
  ]);
  const rivals: SeatPlan[] = query.has("alone") ? [] : [{ kind: "bot", level: "easy" }];
  const fits = draft && draft.seats.length > 1 === rivals.length > 0;
  return {
    ...draft,
    options: fitted({ ...presets.beginner, ...draft?.options, track }),
    seats: fits ? draft.seats : [{ kind: "local" }, ...rivals],
  };
}
