/** How a game of Sternschach ended, from its last view and its log. */
import { formatList, language } from "../../lib/i18n";
import type { Ending, Result, Scene } from "../../table/board-ui";
import { isReader, nameOf } from "../../table/result/people";
import { t as star } from "../locales";
import { capitalised, deed, namedAll } from "../model/telling";
import { type Effect, type Options, pieceOn, type View } from "../model/types";
import { t } from "./locales";

type StarScene = Scene<Options, View, Effect>;

export const ending: Ending<Options, View, Effect> = {
  story(scene, result) {
    if (result.reason === "mate") return mate(scene, result);
    if (result.reason === "bare-king") return bareKing(scene);
    if (result.reason === "material") return [whyMaterial(scene), ...lead(scene, result)];
    const last = scene.moves.at(-1);
    return result.reason === "resignation" && last?.kind === "lapse"
      ? [t("lapses", { name: nameOf(scene, last.seat) })]
      : [];
  },

  figure(scene, seat) {
    const { outcome, material } = scene.state;
    const exit = exits(scene).find((each) => each.seat === seat);
    if (exit) return t(`out.${exit.move.note === "time" && exit.move.seat === seat ? "time" : exit.reason}`);
    if (scene.state.out.includes(seat)) return star("standing.out");
    const points = star("standing.points", { count: material[seat] ?? 0 });
    return outcome?.mated === seat ? `${t("out.mate")} · ${points}` : points;
  },

  isByLeaving: ({ reason }) => reason === "resignation",

  practice: () => [
    { path: "/star/learn", label: t("lessons") },
    { path: "/star/puzzles", label: t("puzzles") },
  ],
};

function mate(scene: StarScene, { winners }: Result): string[] {
  const { state, players, moves } = scene;
  const victim = state.outcome?.mated ?? 0;
  const last = lastMove(scene);
  if (!last || exits(scene).some(({ seat, by }) => seat === victim && by === null)) {
    return [t("mate.uncovered", { victim: nameOf(scene, victim) })];
  }
  const { seat: maker, to } = last.move;
  const who = isReader(scene, maker) ? "mate.by-you" : isReader(scene, victim) ? "mate.of-you" : "mate";
  const told = [t(who, { ...last.params, maker: nameOf(scene, maker), victim: nameOf(scene, victim) })];
  if (moves.at(-1)?.kind !== "action") told.push(t("mate.unhelped"));
  // With elimination the mated army has left the board, and the checks with it.
  if (state.out.includes(victim)) return told;

  const checking = state.checks
    .filter((path) => pieceOn(state, path.at(-1) ?? "")?.seat === victim)
    .map(([from]) => from);
  const others = checking.flatMap((cell) => (cell && cell !== to && pieceOn(state, cell)) || []);
  const pieces = capitalised(namedAll(others, players));
  if (others.length) told.push(t(checking.includes(to) ? "check.too" : "check", { pieces, count: others.length }));
  if (!winners.includes(maker)) told.push(t("check.wins"));
  const count = Math.max(...state.material) - (state.material[winners[0] ?? 0] ?? 0);
  return count > 0 ? [...told, t("behind", { count })] : told;
}

function bareKing(scene: StarScene): string[] {
  const last = lastMove(scene);
  const victim = last?.move.captured?.seat;
  if (!last || victim === undefined) return [];
  return [t(isReader(scene, victim) ? "bare.of-you" : "bare", { ...last.params, victim: nameOf(scene, victim) })];
}

function whyMaterial({ state, options }: StarScene): string {
  if (!state.outcome) return t("material.agreed");
  if (state.turns_until_material > 0) return t("material.stuck");
  if (state.countdown) return t("material.limit", { count: (options.rounds ?? 0) + (state.limit?.extra ?? 0) });
  return t(state.quiet === null ? "material.peace" : "material.quiet");
}

function lead(scene: StarScene, { winners }: Result): string[] {
  const { material } = scene.state;
  const [most = 0, next = 0] = material.toSorted((a, b) => b - a);
  if (most > next) return [t("lead", { count: most - next, most, next })];
  const names = formatList(material.flatMap((points, seat) => (points === most ? nameOf(scene, seat) : [])));
  return [t("level", { names, most }), ...(winners.length === 1 ? [t("level.inventor")] : [])];
}

/** The last move of a piece, with its number in the move list and its words for after a colon. */
function lastMove({ state, moves, players }: StarScene) {
  if (!state.last_move) return null;
  const told = deed(state.last_move, players);
  const number = moves.findLastIndex(({ kind }) => kind === "action") + 1;
  return { move: state.last_move, params: { number, deed: language.value === "de" ? capitalised(told) : told } };
}

function exits({ moves }: StarScene) {
  return moves.flatMap((move) => move.effects.flatMap((effect) => (effect.type === "out" ? { ...effect, move } : [])));
}
