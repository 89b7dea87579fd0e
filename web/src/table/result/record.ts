/** A player's finished games. They come from the server's list and this device's, so each counts once. */
import { token } from "../../lib/api/http";
import { hasServer } from "../../lib/api/site.svelte";
import { canPlayHere, isLocal, local, remote } from "../../lib/backend";
import type { Result } from "../board-ui";
import type { Seat, Summary } from "../types";

const MOST_GAMES = 1000;
/** The result does not wait longer for the games before it. */
const PATIENCE_MS = 20_000;
/** Nor does a game on this device wait long for a weak signal. */
const LOCAL_PATIENCE_MS = 2000;

export type Verdict = "won" | "drawn" | "lost";
export type Finished = Summary & { result: Result };

export interface Past {
  /** The games of one kind up to and with the one that is shown, the latest first. */
  games: Finished[];
  /** Whether there are no older ones. */
  complete: boolean;
}

export const NO_PAST: Past = { games: [], complete: false };

export function pastUpTo(shown: Summary, tables: Summary[]): Past {
  const finished = tables.filter((table): table is Finished => table.result !== null);
  const index = finished.findIndex(({ id }) => id === shown.id);
  if (index < 0) return NO_PAST;
  const games = finished.slice(index).filter(({ game }) => game === shown.game);
  return { games, complete: finished.length < MOST_GAMES };
}

/** A result is worth showing without the games before it, so this does not fail. */
export async function loadPast(shown: Summary): Promise<Past> {
  if (!ownSeats(shown).length) return NO_PAST;
  const patience = AbortSignal.timeout(isLocal(shown.id) ? LOCAL_PATIENCE_MS : PATIENCE_MS);
  const backends = [
    ...(hasServer && token.value ? [remote] : []),
    ...(canPlayHere() || isLocal(shown.id) ? [local] : []),
  ];
  const lists = await Promise.all(
    backends.map((it) =>
      it.request<Summary[]>("GET", `tables?finished=${MOST_GAMES}`, undefined, patience).catch(() => null),
    ),
  );
  const tables = lists.flatMap((list) => list ?? []);
  // Each list is in order by itself.
  if (lists.length > 1) tables.sort((one, other) => other.updated_at - one.updated_at);
  const past = pastUpTo(shown, tables);
  return { ...past, complete: past.complete && !lists.includes(null) };
}

export function ownSeats({ seats }: Summary): number[] {
  return [...seats.keys()].filter((index) => seats[index]?.mine);
}

export function rivalsOf({ seats }: Summary): Seat[] {
  return seats.filter((seat) => !seat.mine);
}

/** How a game went for the one person who played it at this device. Null if there were several, or none. */
export function verdictOf(table: Finished): Verdict | null {
  const [seat, ...others] = ownSeats(table);
  const { winners, places, reason } = table.result;
  if (seat === undefined || others.length) return null;
  if (winners.length === 1) return winners[0] === seat ? "won" : "lost";
  if (table.seats.length === 1) return "lost";
  return places[seat] === 1 || (!winners.length && reason !== "draw") ? "drawn" : "lost";
}

/** The games that had the same players as the latest: people by their names, and computers by their levels. */
export function series({ games }: Past): Finished[] {
  const [latest] = games;
  return latest ? games.filter((game) => playersOf(game) === playersOf(latest)) : [];
}

/** How many of `games` in a row, from the first, had this verdict. */
export function run(games: Finished[], verdict: Verdict): number {
  const broken = games.findIndex((game) => verdictOf(game) !== verdict);
  return broken < 0 ? games.length : broken;
}

function playersOf(table: Summary): string {
  const alone = ownSeats(table).length === 1;
  const keyOf = (seat: Seat) => (seat.kind === "bot" ? [seat.level] : [seat.mine, seat.mine && alone ? "" : seat.name]);
  return JSON.stringify(table.seats.map((seat) => JSON.stringify(keyOf(seat))).sort());
}
