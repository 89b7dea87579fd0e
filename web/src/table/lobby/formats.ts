/** The lobby's formats, with their words. */
import { request } from "../../lib/api/http";
import type { Schemas } from "../../lib/api/schemas";
import { type Games, gameTitle } from "../games";
import { duration } from "../time";
import { t } from "./locales";

export type Format = Schemas["FormatView"] & { title: string; note(): string };

/** In the order of `games`. */
export async function loadFormats(games: Games): Promise<Format[]> {
  const [formats, words] = await Promise.all([
    request<Schemas["FormatView"][]>("GET", "lobby/formats"),
    Promise.all(games.map((game) => game.formats?.())),
  ]);
  return games.flatMap(({ id }, index) =>
    formats
      .filter((format) => format.game === id)
      .map((format) => ({ ...format, title: gameTitle(games, id), note: () => words[index]?.(format.pace) ?? "" })),
  );
}

/** The units' symbols are the same in both languages, and fit a tile where German abbreviations do not. */
function shortDuration(seconds: number): string {
  if (seconds >= 3600) return duration(seconds);
  return seconds % 60 ? `${seconds}\u00a0s` : `${seconds / 60}\u00a0min`;
}

export function shortClock({ clock: { kind, seconds, increment } }: Format): string {
  const time = shortDuration(seconds ?? 0);
  if (kind !== "game") return t("clock.move", { time });
  return increment ? `${time} + ${shortDuration(increment)}` : time;
}

export const formatLine = (format: Format): string => [format.title, shortClock(format), format.note()].join(" · ");
