import { formatList, language } from "../../lib/i18n";
import { type Games, gameTitle } from "../../table/games";
import { t } from "./locales";
import type { ClubGame, EventSummary } from "./types";

/** One who has deleted their data has no name. */
export const nameOf = ({ name }: { name: string }): string => name || t("nameless");

export const playersOf = (game: ClubGame): string => formatList(game.seats.map(nameOf));

/** A list of names that stays short in a large club. */
export function someNames(names: string[], most = 12): string {
  return formatList(
    names.length > most + 1 ? [...names.slice(0, most), t("others", { count: names.length - most })] : names,
  );
}

export const points = (value: number): string => value.toLocaleString(language.value, { maximumFractionDigits: 2 });

export const day = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

export const moment = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** What a game was part of. */
export function gameHeading(games: Games, { game, event_name, round, finished_at }: ClubGame): string {
  if (event_name !== null) return `${event_name} · ${t("round", { number: round })}`;
  return gameTitle(games, game) + (finished_at ? ` · ${day(finished_at)}` : "");
}

/** How far an event has got. */
export function progress({ status, format, paired, planned_rounds, ends_at }: EventSummary): string {
  if (status === "over") return t("event.ended", { day: day(ends_at ?? 0) });
  if (format === "trial") return ends_at ? t("event.until", { moment: moment(ends_at) }) : t("event.no-deadline");
  return status === "open" ? t("event.open", { count: planned_rounds }) : t("event.round", { paired, planned_rounds });
}

/** The tables for so many players, as the server will divide them. */
export function tablesFor(players: number, seats: number, filled: boolean): string {
  const count = Math.ceil(players / seats);
  const small = Math.floor(players / count);
  const large = players % count;
  const tables = (count: number, size: number) =>
    !count ? [] : size === 1 ? [t("tables.bye")] : [t("tables.of", { count, size })];
  if (!filled || count * seats === players)
    return formatList([...tables(large, small + 1), ...tables(count - large, small)]);
  return t("tables.filled", { tables: t("tables.of", { count, size: seats }), count: count * seats - players });
}
