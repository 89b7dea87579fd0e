/** What a game means beside those before it, in words. */
import { formatList } from "../../lib/i18n";
import { t as common } from "../../lib/locales";
import type { ProgressLine } from "../board-ui";
import { seatName } from "../names";
import { strengthLine } from "../strength";
import { t } from "./locales";
import { type Finished, ownSeats, type Past, rivalsOf, run, series, verdictOf } from "./record";

/** Each of these adds its lines to the result, in this order. `latest` is the game that is shown. */
const LINES: ((latest: Finished, past: Past) => ProgressLine[])[] = [milestone, strength, record, winsAtOneDevice];

export function progressLines(past: Past): ProgressLine[] {
  const [latest] = past.games;
  return latest && latest.seats.length > 1 ? LINES.flatMap((lines) => lines(latest, past)) : [];
}

function milestone(latest: Finished, past: Past): ProgressLine[] {
  const isFirstWin = (games: Finished[]) =>
    past.complete && !games.slice(1).some((game) => game.seats.length > 1 && verdictOf(game) === "won");
  const count = run(series(past), "won");
  if (!count) return [];
  if (isFirstWin(past.games)) return [{ text: t("first-win"), milestone: true }];
  if (isFirstWin(series(past))) return [{ text: t("first-win.against", { rivals: rivals(latest) }), milestone: true }];
  return count > 1 ? [{ text: t("streak", { count }), milestone: true }] : [];
}

/** Only the host's is measured. */
function strength({ adaptation, host }: Finished): ProgressLine[] {
  return adaptation?.games && host ? [strengthLine(adaptation.play, adaptation.next)] : [];
}

function record(latest: Finished, past: Past): ProgressLine[] {
  const verdicts = series(past).flatMap((game) => verdictOf(game) ?? []);
  if (!verdicts.length) return [];
  const tally = (["won", "drawn", "lost"] as const).flatMap((verdict) => {
    const count = verdicts.filter((each) => each === verdict).length;
    return count ? t(`tally.${verdict}`, { count }) : [];
  });
  return [{ text: t("record", { rivals: rivals(latest), tally: tally.join(", ") }) }];
}

/** A rematch moves people to other seats and colours, so they can be told apart only by their names. */
function winsAtOneDevice(latest: Finished, past: Past): ProgressLine[] {
  const games = series(past);
  const people = latest.seats.filter((seat) => seat.kind !== "bot");
  const named = new Set(people.map(({ name }) => name)).size === people.length;
  if (ownSeats(latest).length < 2 || games.length < 2 || !named) return [];
  const winners = games.flatMap(
    ({ seats, result }) => (result.winners.length === 1 && seats[result.winners[0] ?? 0]) || [],
  );
  const wins = (name: string) => winners.filter((winner) => winner.kind !== "bot" && winner.name === name).length;
  const tally = people
    .toSorted((a, b) => wins(b.name) - wins(a.name))
    .map((seat) => `${seatName(seat)} ${wins(seat.name)}`);
  return [{ text: t("series", { count: games.length, tally: tally.join(", ") }) }];
}

/** Such as "Ben and 2 × Easy". */
function rivals(table: Finished): string {
  const names = rivalsOf(table).map((seat) =>
    seat.kind === "bot" ? common(`level.${seat.level ?? "easy"}`) : seatName(seat),
  );
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${count}\u00a0×\u00a0${name}` : name;
  });
  return formatList(counted);
}
