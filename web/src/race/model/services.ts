/** Racetrack's tools on the server: `games/race/tools/`. */
import { tool } from "../../lib/backend/tools";
import { t } from "../locales";
import { runsOf } from "./cells";
import { isDrawn } from "./track";
import type * as types from "./types";
import type { Catalogue, Motion, Options, RaceMove, Rules, Run, Track } from "./types";
import type { Point } from "./vector";

type TrackAndRules = { track: Track } & Partial<Rules>;

const underWay = new Map<string, Promise<unknown>>();

/**
 * The server cannot take a question back once it works on it. So one that may be given up, by `signal`, waits here for
 * the last of its kind, and a quick hand in the editor never builds up a queue.
 */
function race<Answer>(name: string, body: object, signal?: AbortSignal): Promise<Answer> {
  if (!signal) return tool("race", name, body);
  const answer = Promise.allSettled([underWay.get(name)]).then(() => {
    signal.throwIfAborted();
    return tool<Answer>("race", name, body);
  });
  underWay.set(name, answer);
  return answer;
}

let loaded: Promise<Catalogue> | undefined;

export function catalogue(): Promise<Catalogue> {
  loaded ??= race<Catalogue>("catalogue", {}).catch((error) => {
    loaded = undefined;
    throw error;
  });
  return loaded;
}

/** A checked track with the text of its file, from JSON or from a file's bytes in base64. */
export const read = (source: { track: unknown } | { file: string; name: string }) =>
  race<types.TrackFile>("read", source);

export async function generate(recipe: types.Recipe, signal?: AbortSignal): Promise<types.DrawnTrack> {
  const { track } = await race<types.Generated>("generate", recipe, signal);
  return { ...track, name: t("generator.name", { seed: recipe.seed }) };
}

/** The grid points between the borders, the outline first. */
export async function pointsBetween([outline, ...holes]: Point[][], touch: boolean, signal?: AbortSignal) {
  return (await race<types.Points>("points", { outline, holes, touch }, signal)).runs;
}

export async function pointsOn(track: Track, touch: boolean, signal?: AbortSignal): Promise<Run[]> {
  if (!isDrawn(track)) return runsOf(track.rows, /[^#]+/g);
  return pointsBetween([track.outline, ...(track.holes ?? [])], touch, signal);
}

export const inspect = (options: TrackAndRules, signal?: AbortSignal) =>
  race<types.Inspection>("inspect", { options }, signal);

/** For the first of `cars`; the others are in its way. If it has no point yet, the line begins with a best one. */
export const hint = (options: Options, cars: Motion[]) => race<types.Hint>("hint", { options, cars });

export const doomed = (options: Options, cars: Motion[], signal?: AbortSignal) =>
  race<types.Doomed>("doomed", { options, cars }, signal);

export function coach(options: Options, players: number, log: RaceMove[], seat: number, signal?: AbortSignal) {
  const moves = log.map(({ kind, seat, action }) => ({ kind, seat, action }));
  return race<types.Review>("coach", { options, players, moves, seat }, signal);
}

export const trackOfTheDay = (day: string) =>
  race<Omit<types.DailyTrack, "options"> & { options: Options }>("daily", { day });

/** Without `car`, the first action chooses a start point. */
export const drive = (options: Options, car: Motion | null, actions: string[]) =>
  race<types.Drive>("drive", { options, cars: car ? [car] : [], actions });
