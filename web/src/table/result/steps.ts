/** The ways on from a finished game, and which of them to put first. */
import type { Character } from "../../characters/cast";
import { ApiError, request } from "../../lib/api/http";
import { t as common } from "../../lib/locales";
import { navigate } from "../../lib/router.svelte";
import type { BoardUi, Ending, Link, Result, Scene, SeatPlan } from "../board-ui";
import { openTable } from "../create";
import { t as frame } from "../locales";
import { clubPath } from "../scene";
import type { Session } from "../session.svelte";
import { LEVELS } from "../strength";
import type { View } from "../types";
import { t } from "./locales";
import { type Past, rivalsOf, run, series, verdictOf } from "./record";

const WINS_TO_GO_UP = 2;
const LOSSES_TO_GO_DOWN = 3;

export type Step = Link | { label: string; start(): Promise<void> };

export interface Steps {
  next: Step;
  others: Step[];
  practice: Link[];
}

interface Table {
  session: Pick<Session, "view" | "ask" | "competing">;
  ui: Pick<BoardUi, "links" | "rematchOrder">;
  ending: Ending;
  scene: Scene;
  result: Result;
}

export function stepsFrom(table: Table, past: Past): Steps {
  const { session, ui, ending, scene } = table;
  const { view } = session;
  const links = ui.links?.(scene) ?? [];
  if (view.trial) {
    const ranking = { path: view.club ? clubPath(view.club) : `/trial/${view.trial}`, label: frame("trial.ranking") };
    const nextPerson = session.competing ? [{ path: `${ranking.path}?next`, label: frame("people.next") }] : [];
    return ordered(playAgain(table) ?? ranking, [...nextPerson, ranking, ...links], []);
  }
  const review = { path: `/review/${view.id}`, label: t("review") };
  const club = view.club && { path: clubPath(view.club), label: t(view.club.event ? "to-event" : "to-club") };
  if (club && view.club?.event) return ordered(club, [review, ...links], []);
  const again = playAgain(table);
  const games = series(past);
  const [wins, losses] = [run(games, "won"), run(games, "lost")];
  const up = wins > 0 ? atLevel(view, 1) : null;
  const practice = ending.practice?.() ?? [];

  function advised(): Step | null | undefined {
    if (view.rematch) return again;
    if (up && wins >= WINS_TO_GO_UP) return up;
    if (losses >= LOSSES_TO_GO_DOWN && ladderStep(view) >= 0) return atLevel(view, -1) ?? practice[0];
    return verdictOf({ ...view, result: table.result }) === "lost" ? ending.afterLoss?.(scene) : again;
  }

  return ordered(advised() ?? review, [again, up, review, club, ...links], practice);
}

function ordered(next: Step, steps: (Step | null)[], practice: Link[]): Steps {
  const isOther = <Kind extends Step>(step: Kind | null): step is Kind => !!step && step.label !== next.label;
  return { next, others: steps.filter(isOther), practice: practice.filter(isOther) };
}

function playAgain({ session, ui, result }: Table): Step | null {
  const { trial, club, rematch, host, seats } = session.view;
  if (!host && !seats.some((seat) => seat.mine)) {
    return rematch ? { path: `/table/${rematch}`, label: t("rematch.watch") } : null;
  }
  async function start() {
    const next = trial
      ? await newRun(trial, club?.round)
      : await session.ask<View>("POST", "/rematch", { order: ui.rematchOrder?.(result) }).catch(explain);
    navigate(`/table/${next.id}`);
  }
  return { label: t(trial ? "trial.again" : rematch ? "rematch.accept" : "rematch"), start };
}

function newRun(trial: string, track?: number): Promise<View> {
  return track ? request("POST", `events/${trial}/runs`, { track }) : request("POST", `trials/${trial}/runs`);
}

function explain(error: unknown): never {
  throw error instanceof ApiError && error.code === "private" ? new Error(t("rematch.no-seat")) : error;
}

/** Where on the ladder all rivals stand. It is -1 unless they are computers of one level. */
function ladderStep(view: View): number {
  const levels = new Set(rivalsOf(view).map((seat) => (seat.kind === "bot" ? seat.level : null)));
  return levels.size === 1 ? LEVELS.findIndex((level) => levels.has(level)) : -1;
}

/** The same table with its computers one level up or down, if there is such a level. */
function atLevel(view: View, change: 1 | -1): Step | null {
  const level = ladderStep(view) >= 0 && LEVELS[ladderStep(view) + change];
  if (!level) return null;
  const seats = view.seats.map(({ mine, name, colour, mark, character }): SeatPlan => {
    const who = { name: name || undefined, colour, mark };
    return mine ? { ...who, kind: "local" } : { ...who, kind: "bot", level, character: character as Character };
  });
  const { kind, seconds, increment } = view.clock;
  const setup = { options: view.options, seats, clock: { kind, seconds: seconds ?? undefined, increment } };
  return {
    label: t(change > 0 ? "level.up" : "level.down", { level: common(`level.${level}`) }),
    start: () => openTable(view.game, setup),
  };
}
