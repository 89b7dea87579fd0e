import { request } from "../../shell/api";
import type { Player, Result } from "../../table/board-ui";
import { t } from "../locales";
import type { Options, RaceMove, RaceScene, View } from "../types";

interface Table {
  game: string;
  options: Options;
  state: View;
  seats: (Player & { kind: string })[];
  result: Result | null;
}

type Entry = Omit<RaceMove, "kind"> & { kind: string; back_to: number | null };

/** The last moment of the race at a table. */
export async function finishedRace(tableId: string): Promise<RaceScene> {
  const { game, options, state, seats, result } = await request<Table>("GET", `tables/${tableId}`);
  if (game !== "race" || !result) throw new Error(t("coach.running"));
  let moves: RaceMove[] = [];
  for (const entry of await request<Entry[]>("GET", `tables/${tableId}/entries`)) {
    if (entry.back_to !== null) moves = moves.filter((move) => move.seq <= (entry.back_to as number));
    else if (["action", "lapse", "leave"].includes(entry.kind)) moves.push(entry as RaceMove);
  }
  const players = seats.map((seat) => ({ ...seat, bot: seat.kind === "bot" }));
  return { tableId, options, state, moves, players, toMove: null, legal: [], result, fresh: false, helpAllowed: true };
}
