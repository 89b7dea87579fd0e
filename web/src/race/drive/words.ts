/** The race in words: for the move list, the seats and the line under the board. */
import { formatNumber } from "../../lib/i18n";
import { t, tOn } from "../locales";
import { paperOf, upright } from "../model/track";
import type { Car, Effect, Options, RaceMove, RaceScene } from "../model/types";
import { minus, type Point } from "../model/vector";

export function spelled([x, y]: Point): string {
  return `(${x},\u00a0${y})`.replaceAll("-", "−");
}

export function describe(move: RaceMove, { track, winner }: Options): string {
  const own = move.effects.filter((effect) => effect.seat === move.seat);
  const words = own.map((effect) => {
    if (effect.type === "move") return spelled(upright(track, minus(effect.to, effect.from)));
    if (effect.type === "finish" && winner !== "first") {
      return t("effect.finish.beyond", { squares: formatNumber(effect.beyond, 1) });
    }
    if (effect.type === "recover" || effect.type === "damage") return "";
    return t(effect.type === "out" && move.note === "time" ? "effect.time" : `effect.${effect.type}`);
  });
  return [move.kind === "lapse" && t("effect.lapse"), ...words].filter(Boolean).join(" · ");
}

export function standing({ state, options }: RaceScene, seat: number): string {
  const car = state.cars[seat];
  if (!car) return "";
  if (car.status === "finished") return t("moves", { count: car.moves });
  if (car.status !== "racing") return t("effect.out");
  const notes = [
    car.waiting && t("effect.wait"),
    options.laps > 1 && t("standing.lap", { lap: car.lap, laps: options.laps }),
    car.damage > 0 && t("standing.damage", { damage: formatNumber(car.damage, 1), limit: options.max_damage }),
    car.forfeited && t("standing.forfeited"),
    car.owed > 0 && t("standing.owed", { count: car.owed }),
  ];
  return notes.filter(Boolean).join(" · ") || (state.round ? spelled(upright(options.track, car.velocity)) : "");
}

/** What is special about this turn, if anything is. */
export function circumstance({ state, legal, options }: RaceScene, car: Car): string | null {
  if (legal.includes("halt")) return t("turn.boxed-in");
  if (state.catching_up) return t("turn.catch-up");
  if (car.outside?.sliding) return t("turn.sliding");
  if (car.outside) {
    const way = car.outside.reach ? "rejoin" : car.outside.entrance === null ? "restart" : "entrance";
    return `${t(`turn.${way}`)} ${t("turn.rounds-left", { count: car.outside.rounds_left })}`;
  }
  return car.on_oil && car.velocity.some(Boolean) ? t(`turn.oil.${options.oil}`) : null;
}

/** The latest mishap or finish since `seat` last had its turn. */
export function latestEvent({ moves, players }: RaceScene, seat: number): string | null {
  const ownTurn = moves.findLastIndex((move) => move.seat === seat);
  const nameOf = (seat: number) => players[seat]?.name ?? "";
  const told = (effect: Effect, { note }: RaceMove) => {
    const name = nameOf(effect.seat);
    if (effect.type === "hit") return t("news.hit", { name, other: nameOf(effect.other) });
    if (effect.type === "out" && effect.cause === "resigned" && note === "time") return t("news.out.time", { name });
    if (effect.type === "out") return t(`news.out.${effect.cause}`, { name });
    if (effect.type === "finish") return t("news.finish", { name, count: effect.moves });
    return effect.type === "off" || effect.type === "wait" ? t(`news.${effect.type}`, { name }) : null;
  };
  const news = moves.slice(Math.max(ownTurn, 0)).flatMap((move) => move.effects.map((effect) => told(effect, move)));
  return news.findLast(Boolean) ?? null;
}

/** Why the best placed of two cars that took as many moves is ahead, if there are such cars. */
export function tieBreak({ moves, state, players, options }: RaceScene, places: readonly number[]): string | null {
  const finishes = moves
    .flatMap((move) => move.effects)
    .filter((effect) => effect.type === "finish")
    .filter(({ seat }) => !state.cars[seat]?.forfeited)
    .toSorted((a, b) => (places[a.seat] ?? 0) - (places[b.seat] ?? 0));
  for (const [index, ahead] of finishes.entries()) {
    const behind = finishes[index + 1];
    if (behind?.moves !== ahead.moves || behind.beyond >= ahead.beyond) continue;
    // A move that was put off and never caught up sets the two apart by a round.
    if (state.cars[ahead.seat]?.owed !== state.cars[behind.seat]?.owed) continue;
    const digits = ahead.beyond - behind.beyond < 0.1 ? 3 : 1;
    return tOn(paperOf(options.track), "reason.farther", {
      name: players[ahead.seat]?.name ?? "",
      other: players[behind.seat]?.name ?? "",
      count: ahead.moves,
      more: formatNumber(ahead.beyond, digits),
      less: formatNumber(behind.beyond, digits),
    });
  }
  return null;
}
