/** How a race ended: the winner against par, the margin, and the crashes. */
import type { Params } from "../../lib/i18n";
import type { Ending, Result } from "../../table/board-ui";
import { isReader, nameOf } from "../../table/result/people";
import { standing } from "../drive/words";
import { t as race } from "../locales";
import type { Effect, Options, RaceScene, View } from "../model/types";
import { t } from "./locales";
import { bestTime } from "./times";

export const ending: Ending<Options, View, Effect> = {
  story(scene, result) {
    const ranked = [...result.places.keys()].toSorted((a, b) => (result.places[a] ?? 0) - (result.places[b] ?? 0));
    const [first = 0, second] = ranked;
    const reader = ranked.find((seat) => isReader(scene, seat));
    const chaser = reader === undefined || reader === first ? second : reader;
    // Whoever reads it hears of their own crashes; and everyone of those that cost the chaser the race.
    const crashed = [...new Set([reader, chaser])].filter((seat) => seat !== undefined);
    return [...finish(scene, result, first, chaser), ...crashed.flatMap((seat) => crashes(scene, seat))];
  },

  figure(scene, seat) {
    const car = scene.state.cars[seat];
    if (car?.status === "racing") return t("racing");
    return [standing(scene, seat), car?.forfeited && race("standing.forfeited")].filter(Boolean).join(" · ");
  },

  isByLeaving: ({ reason }) => reason !== "finish" && reason !== "max-rounds",
  progress: bestTime,
  afterLoss: ({ tableId }) => ({ path: `/race/coach/${tableId}`, label: race("coach.ask") }),

  practice: () => [
    { path: "/race/learn", label: t("lesson") },
    { path: "/race/tracks", label: t("tracks") },
  ],
};

function finish(scene: RaceScene, { winners }: Result, first: number, chaser?: number): string[] {
  const { cars } = scene.state;
  const car = cars[first];
  if (car?.status !== "finished" || !winners.includes(first)) return [];
  const told = tell(scene, first, "finish", { count: car.moves, par: againstPar(car.moves, scene.options.par) });
  const behind = chaser === undefined ? undefined : cars[chaser];
  if (chaser === undefined || !behind) return [told];
  if (behind.status === "racing" && isReader(scene, chaser)) return [told, t("margin.you-racing")];
  if (cars.every((other) => other === car || other.status !== "finished")) return [told, t("margin.alone")];
  const count = behind.moves - car.moves;
  if (behind.status !== "finished" || count <= 0) return [told];
  return [told, t(isReader(scene, chaser) ? "margin.yours" : "margin", { count, name: nameOf(scene, chaser) })];
}

function againstPar(moves: number, par?: number | null): string {
  if (!par) return "";
  return t(moves > par ? "par.over" : moves < par ? "par.under" : "par.even", { count: Math.abs(moves - par) });
}

function crashes(scene: RaceScene, seat: number): string[] {
  const effects = scene.moves.flatMap((move) => move.effects);
  const counts = {
    off: effects.filter((effect) => effect.type === "off" && effect.seat === seat).length,
    hit: effects.filter((effect) => effect.type === "hit" && [effect.seat, effect.other].includes(seat)).length,
  };
  const told = (["off", "hit"] as const).flatMap((kind) =>
    counts[kind] ? tell(scene, seat, kind, { count: counts[kind] }) : [],
  );
  const out = effects.filter((effect) => effect.type === "out").find((effect) => effect.seat === seat);
  return out && out.cause !== "resigned"
    ? [...told, race(`news.out.${out.cause}`, { name: nameOf(scene, seat) })]
    : told;
}

function tell(scene: RaceScene, seat: number, key: "finish" | "off" | "hit", params: Params): string {
  return t(isReader(scene, seat) ? `${key}.you` : key, { ...params, name: nameOf(scene, seat) });
}
