/** Racetrack's tools on the server: `games/race/tools/`. */
import { tool } from "../../lib/api/tools";
import type { Result } from "../../table/board-ui";
import { t } from "../locales";
import { runsOf } from "./cells";
import { isDrawn } from "./track";
import type { Car, DrawnTrack, Options, RaceMove, Rules, Run, Track, View } from "./types";
import type { Point } from "./vector";

export const PRESETS = ["beginner", "classic", "fair", "bumper-cars", "rally", "physics"] as const;
export type Preset = (typeof PRESETS)[number];

export interface Catalogue {
  /** From the easiest to the hardest. */
  tracks: { id: string; track: Track }[];
  default: string;
  presets: Record<Preset, Rules>;
}

export interface Inspection {
  par: number | null;
  path: Point[];
  narrow: Point[];
  starts: Point[];
}

export interface Recipe {
  seed: number;
  size: "small" | "medium" | "large";
  difficulty: "easy" | "medium" | "hard";
}

/** All that decides how a car on the track can go on. */
export type Motion = Pick<Car, "point" | "velocity" | "stage" | "moves">;

export interface Mistake {
  /** Which of the car's moves it was, from 1. */
  move: number;
  /** The car before it; null for the choice of the start point. */
  car: Motion | null;
  played: Point;
  /** Null if the finish could not be reached after it. */
  lost: number | null;
  cause: "start" | "line" | "crash" | "traffic";
  /** A best line from there. Empty if the car had no choice, as when it was struck. */
  better: Point[];
}

export interface Review {
  par: number;
  mistakes: Mistake[];
}

/** A lone car's drive, replayed from its first action. */
export interface Drive {
  state: View;
  legal: string[];
  moves: RaceMove[];
  result: Result | null;
}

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
  race<{ track: Track; text: string }>("read", source);

export async function generate(recipe: Recipe, signal?: AbortSignal): Promise<DrawnTrack> {
  const { track } = await race<{ track: DrawnTrack }>("generate", recipe, signal);
  return { ...track, name: t("generator.name", { seed: recipe.seed }) };
}

/** The grid points between the borders, the outline first. */
export async function pointsBetween([outline, ...holes]: Point[][], touch: boolean, signal?: AbortSignal) {
  return (await race<{ runs: Run[] }>("points", { outline, holes, touch }, signal)).runs;
}

export async function pointsOn(track: Track, touch: boolean, signal?: AbortSignal): Promise<Run[]> {
  if (!isDrawn(track)) return runsOf(track.rows, /[^#]+/g);
  return pointsBetween([track.outline, ...(track.holes ?? [])], touch, signal);
}

export const inspect = (options: TrackAndRules, signal?: AbortSignal) =>
  race<Inspection>("inspect", { options }, signal);

/** For the first of `cars`; the others are in its way. If it has no point yet, the line begins with a best one. */
export const hint = (options: Options, cars: Motion[]) => race<{ line: Point[] | null }>("hint", { options, cars });

export const doomed = (options: Options, cars: Motion[], signal?: AbortSignal) =>
  race<{ points: Point[] }>("doomed", { options, cars }, signal);

export function coach(options: Options, players: number, log: RaceMove[], seat: number, signal?: AbortSignal) {
  const moves = log.map(({ kind, seat, action }) => ({ kind, seat, action }));
  return race<Review>("coach", { options, players, moves, seat }, signal);
}

/** Without `car`, the first action chooses a start point. */
export const drive = (options: Options, car: Motion | null, actions: string[]) =>
  race<Drive>("drive", { options, cars: car ? [car] : [], actions });
