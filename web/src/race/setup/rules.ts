/** The options as the set-up page shows them. The server has the last word on whether they hold together. */
import { t, tOn } from "../locales";
import { CHOICES, RANGES } from "../model/generated";
import { isCircuit, isDrawn, nameOf, paperOf } from "../model/track";
import type { Options, Rules } from "../model/types";

export type ChoiceName = keyof typeof CHOICES;
type ChoiceKey = { [Name in ChoiceName]: `rule.${Name}.${(typeof CHOICES)[Name][number]}` }[ChoiceName];

export const GROUPS = {
  driving: ["neighbours", "laps", "touch", "shortcuts", "oil"],
  crashes: ["collisions", "off_track", "off_track_pace", "max_damage", "forfeit"],
  order: ["winner", "grid_order", "order", "defer"],
  school: ["practice", "metres"],
} as const satisfies Record<string, (keyof Rules)[]>;

export const isChoice = (name: keyof Rules): name is ChoiceName => name in CHOICES;
export const isRange = (name: keyof Rules): name is keyof typeof RANGES => name in RANGES;
export const choiceKey = (name: ChoiceName, value: string | number) => `rule.${name}.${value}` as ChoiceKey;

/** Why an option, or one value of it, is not on offer with the others as they are. */
export function obstacle(options: Options, name: keyof Rules, value?: string | number): string | null {
  const { track, off_track, order } = options;
  const drivesOutside = (rule: unknown) => rule !== "out" && rule !== "stop";
  if (name === "laps" && !isCircuit(track)) return t("needs.circuit");
  if (name === "shortcuts" && !isDrawn(track)) return t("needs.drawn");
  if (name === "off_track" && value && drivesOutside(value) && !isDrawn(track)) return t("needs.drawn");
  if (value === "entrances" && isDrawn(track) && !track.entrances?.length) return t("needs.entrances");
  if (name === "off_track_pace" && (!drivesOutside(off_track) || off_track === "rejoin")) return t("needs.way-back");
  if (name === "max_damage" && off_track !== "skid") return t("needs.skid");
  if (name === "forfeit" && off_track === "out") return t("needs.leaving");
  if (name === "defer" && order !== "fixed") return t("needs.fixed-order");
  return null;
}

/** The options, with each one that the track or another option rules out set to the nearest that will do. */
export function fitted(wanted: Options): Options {
  const options = { ...wanted };
  if (obstacle(options, "off_track", options.off_track))
    options.off_track = isDrawn(options.track) ? "restart" : "stop";
  if (obstacle(options, "laps")) options.laps = 1;
  if (obstacle(options, "shortcuts")) options.shortcuts = false;
  if (obstacle(options, "off_track_pace")) options.off_track_pace = "free";
  if (obstacle(options, "forfeit")) options.forfeit = false;
  if (obstacle(options, "defer")) options.defer = 0;
  return options;
}

/** Every rule that matters in this race, in a few words each. */
export function summary(options: Options, players: number): string[] {
  const { track, par, laps, max_damage, defer, off_track_pace } = options;
  const paper = paperOf(track);
  const choice = (name: ChoiceName) => `${tOn(paper, `rule.${name}`)}: ${tOn(paper, choiceKey(name, options[name]))}`;
  const multiplayerOnly = ["collisions", "winner", "grid_order", "order"] as const;
  return [
    nameOf(track),
    par && t("par", { count: par }),
    // In the lobby a large track is only a name, and may be a circuit.
    (isCircuit(track) || laps > 1) && t("summary.laps", { count: laps }),
    // Nor does its name tell the paper, and with that how many neighbours are all of them.
    (!("reference" in track) || options.neighbours === 4) && choice("neighbours"),
    isDrawn(track) && track.oil?.length && choice("oil"),
    choice("off_track"),
    off_track_pace === "walk" && choice("off_track_pace"),
    options.off_track === "skid" && `${t("rule.max_damage")}: ${max_damage}`,
    ...(players > 1 ? multiplayerOnly.map(choice) : []),
    defer && `${t("rule.defer")}: ${defer}`,
    ...Object.values(GROUPS).flatMap((names) => names.map((name) => options[name] === true && t(`rule.${name}`))),
    options.metres !== 1 && choice("metres"),
  ].filter((words) => typeof words === "string");
}
