/** Gathers "My games": the tables on the server and on this device, and what the games keep here. */

import { request, token } from "../../lib/api/http";
import { checkPlayer } from "../../lib/api/identity.svelte";
import type { Schemas } from "../../lib/api/schemas";
import { hasServer } from "../../lib/api/site.svelte";
import { canPlayHere, hasPlayedHere, isLocal, local } from "../../lib/backend";
import { t } from "../../lib/locales";
import { type Games, gameTitle, type SavedGame } from "../../table/games";
import { decliners, resultText, seatNames } from "../../table/names";
import { isMyTurn, secondsToMove } from "../../table/scene";
import type { Summary } from "../../table/types";

export interface Listed extends SavedGame {
  status?: string;
  urgent?: boolean;
  /** For the player's move: the seconds until its time is up. */
  due?: number;
}

export async function onDevice(games: Games): Promise<Listed[]> {
  const tables = canPlayHere() || hasPlayedHere.value ? local.request<Summary[]>("GET", "tables") : Promise.resolve([]);
  const lists = await Promise.allSettled([
    tables.then((found) => found.map((table) => listedTable(games, table))),
    ...games.map((game) => game.saved?.() ?? []),
  ]);
  return lists.flatMap((list) => (list.status === "fulfilled" ? list.value : []));
}

export async function onServer(games: Games, finished: number): Promise<Listed[]> {
  if (!hasServer) return [];
  await checkPlayer();
  const [tables = [], trials = [], clubs = []] = !token.value
    ? []
    : await Promise.all([
        request<Summary[]>("GET", `tables?finished=${finished}`),
        request<Schemas["TrialSummary"][]>("GET", "trials"),
        request<Schemas["ClubSummary"][]>("GET", "clubs"),
      ]);
  if (canPlayHere()) import("../../table/seen").then(({ keepSeen }) => keepSeen(tables)).catch(() => {});
  return [
    ...tables.map((table) => listedTable(games, table, clubs.find(({ id }) => id === table.club?.id)?.name)),
    ...trials.map((trial) => listedTrial(games, trial)),
    ...clubs.map(listedClub),
  ];
}

/** The server's games as last seen. None of them can be played now, so none is urgent. */
export async function asLastSeen(games: Games): Promise<Listed[]> {
  const tables = canPlayHere() ? await (await import("../../table/seen")).seenSummaries() : [];
  return tables.map((table) => ({ ...listedTable(games, table), urgent: false }));
}

/** Those that wait for the player first, by when their time is up, then the newest. */
export function byUrgency(a: Listed, b: Listed): number {
  const due = (game: Listed) => game.due ?? Number.MAX_SAFE_INTEGER;
  return Number(b.urgent ?? false) - Number(a.urgent ?? false) || due(a) - due(b) || b.updated - a.updated;
}

function listedTable(games: Games, table: Summary, club?: string): Listed {
  const place = hasServer && isLocal(table.id) ? t("mine.here") : club;
  return {
    path: `/table/${table.id}`,
    title: gameTitle(games, table.game),
    detail: seatNames(table.seats) + (place ? ` · ${place}` : ""),
    status: question(table) ?? statusOf(table),
    urgent: isMyTurn(table) || question(table) !== null,
    due: isMyTurn(table) ? secondsToMove(table) : undefined,
    finished: table.status === "over",
    updated: table.updated_at,
  };
}

function listedTrial(games: Games, { id, game, created_at }: Schemas["TrialSummary"]): Listed {
  return {
    path: `/trial/${id}`,
    title: gameTitle(games, game),
    detail: t("mine.trial"),
    finished: false,
    updated: created_at,
  };
}

function listedClub({ id, name, joined_at }: Schemas["ClubSummary"]): Listed {
  return { path: `/club/${id}`, title: name, detail: t("mine.club"), finished: false, updated: joined_at };
}

/** What the table asks of the player, other than a move. */
function question({ seats, proposal, challenge }: Summary): string | null {
  if (seats.some((seat) => seat.awaits_me)) return t(challenge ? "mine.challenge" : "mine.rematch");
  return proposal?.waiting.some((seat) => seats[seat]?.mine) ? t("mine.proposal") : null;
}

function statusOf(table: Summary): string {
  if (table.status === "over") return resultText(table);
  const declined = decliners(table.seats);
  if (declined) return t("mine.declined", declined);
  if (table.challenge && table.seats.some((seat) => seat.reserved)) return t("mine.challenged");
  if (table.status !== "playing") return t(`mine.${table.status}`);
  if (isMyTurn(table)) return t("turn.yours");
  const mover = table.to_move ?? 0;
  return t(table.seats[mover]?.holiday ? "mine.holiday" : "turn.of", { name: seatNames(table.seats, [mover]) });
}
