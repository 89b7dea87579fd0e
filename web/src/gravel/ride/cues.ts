/** A leg as the few things that the guide must not miss, for the screen and for the voice. */
import { t } from "../locales";
import { metresBetween } from "../map/shapes";
import type { DeadEnd, Point, Surface, Turn, View } from "../model/types";
import { length } from "../ui/format";
import type { Profile } from "../ui/profile";

/** `at` is in metres from the junction that the group reached last. */
export type Cue = { at: number } & (
  | { kind: "turn"; turn: Turn; name: string; surface: Surface }
  | { kind: "heading"; degrees: number; name: string; surface: Surface }
  | { kind: "dead-end"; reason: DeadEnd }
  | { kind: "way-back"; onward?: boolean }
  | { kind: "federal-road" | "ferry" | "walk" | "closed-at-times" }
  | { kind: "end"; next: View["phase"] }
);

/** The junction behind stays on the screen this far, since the GPS counts it a little early. */
export const LINGER_METRES = 20;

const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

/** Whether the group has come from nowhere, as at the start. */
export function facesNorth({ arms }: NonNullable<View["junction"]>): boolean {
  return !arms.some((arm) => arm.role === "back");
}

export function cuesOf({ leg, junction, way_back = null, onward }: View): Cue[] {
  const cues: Cue[] = way_back === null ? [] : [{ at: -way_back, kind: "way-back", onward }];
  let at = 0;
  for (const [index, step] of leg.entries()) {
    // At the start the group may face any way, so left and right would mean nothing.
    if (index === 0 && junction && facesNorth(junction)) {
      cues.push({ at, kind: "heading", degrees: step.degrees, name: step.name, surface: step.surface });
    } else if (step.announce || index === 0)
      cues.push({ at, kind: "turn", turn: step.turn, name: step.name, surface: step.surface });
    if (step.ferry) cues.push({ at, kind: "ferry" });
    if (step.walk) cues.push({ at, kind: "walk" });
    if (step.closed_at_times && !leg[index - 1]?.closed_at_times) cues.push({ at, kind: "closed-at-times" });
    for (const metres of step.federal_road_at) cues.push({ at: at + metres, kind: "federal-road" });
    if (step.dead_end) cues.push({ at: at + (step.turn_back_at ?? 0), kind: "dead-end", reason: step.dead_end });
    at += step.metres;
    if (step.leg !== leg[index + 1]?.leg) cues.push({ at, kind: "end", next: step.then });
  }
  return cues;
}

/** The cues that a group `along` metres past the last junction still has before it. */
export function cuesAhead(cues: Cue[], along: number): Cue[] {
  return cues.filter((cue, index) => cue.at + LINGER_METRES >= along || index === cues.length - 1);
}

export function cueText(cue: Cue): string {
  if (cue.kind === "turn") return t(`turn.${cue.turn}`);
  if (cue.kind === "heading") return t(`heading.${COMPASS.at(Math.round(cue.degrees / 45)) ?? "n"}`);
  if (cue.kind === "dead-end") return t("cue.dead-end", { reason: t(`dead-end.${cue.reason}`) });
  if (cue.kind === "way-back" && cue.onward) return t("cue.way-on", { length: length(-cue.at) });
  if (cue.kind === "way-back")
    return -cue.at > LINGER_METRES ? t("cue.way-back", { length: length(-cue.at) }) : t("cue.way-back.unknown");
  if (cue.kind !== "end") return t(`cue.${cue.kind}`);
  if (cue.next === "home" || cue.next === "meeting" || cue.next === "done") return t(`cue.end.${cue.next}`);
  return t(cue.next === "break" ? "cue.end.done" : "cue.end.throw");
}

/** The street and the surface that a cue leads onto. */
export function wayWords(cue: Cue): string[] {
  return "surface" in cue ? [cue.name, cue.surface && t(`surface.${cue.surface}`)].filter(Boolean) : [];
}

export function legProfile({ leg }: View): Profile {
  const points = leg.flatMap((step) => step.points);
  let metres = 0;
  return leg
    .flatMap((step) => step.heights ?? [])
    .map((height, index) => {
      metres += metresBetween(points[Math.max(0, index - 1)] as Point, points[index] as Point);
      return [metres, height];
    });
}
