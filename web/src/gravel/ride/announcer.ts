import { t } from "../locales";
import type { Entry, View } from "../model/types";
import { type Cue, cuesAhead, cuesOf, cueText, LINGER_METRES, wayWords } from "./cues";

const EARLY_METRES = 160;
const NOW_METRES = 45;

const callToThrow = ({ due }: View) => (due?.by ? t("say.throw-by", { name: due.by }) : t("say.throw"));
const inFull = (cue: Cue) => [cueText(cue), ...wayWords(cue)].join(", ");
const callAhead = (cue: Cue, metres: number) =>
  t("say.in", { metres: Math.round(metres / 10) * 10, what: inFull(cue) });

/** Decides what the voice says, and says nothing twice. */
export class Announcer {
  readonly #said = new Map<string, number[]>();
  #lateness = "ok";

  constructor(readonly say: (text: string) => void) {}

  /** After a step of the ride, with the group `along` metres past the junction where the leg begins, or before it. */
  happened(entries: Entry[], view: View, along = 0): void {
    const effects = entries.flatMap((entry) => entry.effects);
    const words = effects.flatMap((effect) => {
      if (effect.type === "stray") return t("gps.strayed");
      return effect.type === "cutoff" ? `${t(`cutoff.${effect.reason}`)} ${t("say.home")}` : [];
    });
    if (effects.some((effect) => effect.type === "undo")) this.#said.clear();
    const first = cuesAhead(cuesOf(view), along).find((cue) => cue.kind !== "way-back");
    const isBlocked = effects.some((effect) => effect.type === "blocked");
    const isAway = along < -LINGER_METRES;
    const setsOff = entries.some(
      ({ action }) =>
        !action.gps && ["throw", "veto", "blocked", "home", "more", "budget", "detour", "resume"].includes(action.type),
    );
    if (view.phase === "done" || (view.phase === "break" && effects.some(({ type }) => type === "rode")))
      words.push(t("say.done"));
    else if (typeof view.way_back === "number" && setsOff && (isBlocked || isAway)) {
      words.unshift(`${cueText({ kind: "way-back", at: along, onward: view.onward })}.`);
      // With a GPS the junction's turn is called when the group gets there.
      if (first && !isAway) words.push(`${t("ride.then")}: ${cueText(first)}.`);
    } else if (view.due && effects.some((effect) => effect.type === "rode") && !view.pocket) {
      words.push(callToThrow(view));
    } else if (first && setsOff && first.at - along > NOW_METRES) {
      words.push(callAhead(first, first.at - along));
    } else if (first && setsOff) {
      this.#isNew(first, "now", view);
      words.push(`${inFull(first)}.`, view.phase === "riding" ? `${t("ride.junctions", { count: view.to_go })}.` : "");
    }
    if (words.length) this.say(words.join(" ").trim());
  }

  /** After a fix that puts the group `along` metres past the last junction. */
  moved(view: View, along: number): void {
    const isBackToThrow = view.due && (view.way_back ?? 0) > LINGER_METRES && along > -LINGER_METRES;
    if (isBackToThrow && this.#isNew({ kind: "end", at: 0, next: "direction" }, "now", view))
      this.say(callToThrow(view));
    for (const cue of cuesAhead(cuesOf(view), along)) {
      const metres = cue.at - along;
      if (metres > EARLY_METRES) return;
      if (cue.kind === "way-back" || (cue.kind === "turn" && cue.turn === "straight")) continue;
      if (metres > NOW_METRES) {
        if (this.#isNew(cue, "early", view)) this.say(callAhead(cue, metres));
        return;
      }
      if (cue.kind !== "end" && this.#isNew(cue, "now", view)) this.say(t("say.now", { what: cueText(cue) }));
    }
  }

  /** Whenever the time has been looked at. */
  timed({ turn_back, cutoff }: View): void {
    const level = turn_back?.level ?? "ok";
    if (level !== this.#lateness && level !== "ok" && !cutoff) this.say(t(`say.late.${level}`));
    this.#lateness = level;
  }

  /** A cue is known by its place on the whole ride, which stays the same as junctions are passed. */
  #isNew(cue: Cue, stage: string, view: View): boolean {
    const key = `${stage} ${cueText(cue)}`;
    const [place, known] = [view.metres + cue.at, this.#said.get(key) ?? []];
    if (known.some((other) => Math.abs(other - place) < 5)) return false;
    this.#said.set(key, [...known, place]);
    return true;
  }
}
