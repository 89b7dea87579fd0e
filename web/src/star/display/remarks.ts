/** What the bar under the board says: of the last move and the threats, of a piece, of a target, or of an empty cell. */
import { formatList } from "../../lib/i18n";
import { t as star } from "../locales";
import { t } from "../locales/explaining";
import { label } from "../model/geometry";
import { capitalised, deed, kindName, named, tellMove } from "../model/telling";
import { type Cell, type Control, type MoveEffect, type Piece, pieceOn } from "../model/types";
import { pieceName } from "../model/words";
import type { Situation } from "./compose";

export interface Remarks {
  /** The piece that they are about. */
  piece: Piece | null;
  headline: string;
  /** Its cell, or its move's. */
  place: string;
  facts: string[];
  warning?: string | false;
}

/** Of more pieces than this, the last are only counted. */
const NAMED = 2;

export function remarksOn(situation: Situation): Remarks {
  const { view, armies, piece, cursor, targets, movable, control } = situation;
  if (!cursor) return onLastMove(situation);
  if (piece && movable && targets.includes(cursor)) return onTarget(situation, piece, cursor);
  const standing = pieceOn(view, cursor);
  if (!standing) {
    const covered = control?.attackers.length
      ? t("covered", { by: byAll(situation, control.attackers) })
      : t("uncovered");
    return { piece: null, headline: label(cursor), place: star("dock.empty"), facts: control ? [covered] : [] };
  }
  const remarks = { piece: standing, headline: pieceName(standing, armies), place: label(cursor), facts: [] };
  // A position that is being placed has not been judged, and knows no moves.
  if (!Object.keys(view.moves).length) return remarks;
  const count = view.moves[cursor]?.length ?? 0;
  if (count) remarks.place += ` · ${star("dock.moves", { count })}`;
  if (cursor !== piece || !control) return remarks;
  return {
    ...remarks,
    facts: [...(count ? pinFacts(situation) : [stuckText(situation)]), ...controlFacts(situation, standing, control)],
    warning: situation.judges && control.stake > 0 && t("stake", { count: control.stake }),
  };
}

function onLastMove(situation: Situation): Remarks {
  const { last_move: move, notes } = situation.view;
  const warning = threatText(situation);
  if (!move) return { piece: null, headline: "", place: "", facts: [t("tip")], warning };
  // A check that somebody else's piece gives is not this move's, and what followed a lapse is not its doing.
  const checks = situation.view.checks.some(([from]) => at(situation.view, from).seat === move.seat);
  const isLatest = !notes.some(
    (note) => "reason" in note && (note.reason === "lapse" || note.reason === "resignation"),
  );
  const effects = [move, ...notes.filter((note) => isLatest && (note.type !== "check" || checks))];
  return {
    piece: { kind: move.piece, seat: move.seat },
    headline: tellMove(effects, situation.armies, false),
    place: `${label(move.from)} → ${label(move.to)}`,
    facts: [],
    warning,
  };
}

/** The worst threat, how many more pieces are in danger, and whether a pawn is about to queen. */
function threatText({ view, armies, threats }: Situation): string | undefined {
  const [mate] = threats?.mates ?? [];
  if (mate) return t("threat.mate", { piece: capitalised(named(at(view, mate[0]), armies)) });
  const [worst] = threats?.serious ?? [];
  const [promotion] = threats?.promotions ?? [];
  const promotes = promotion && t("threat.promotion", { piece: capitalised(named(at(view, promotion[0]), armies)) });
  if (!threats || !worst) return promotes;
  const count = new Set(threats.serious.map((path) => path.at(-1))).size - 1;
  const told = t("threat", {
    piece: capitalised(named(at(view, worst[0]), armies)),
    victim: named(at(view, worst.at(-1)), armies, "object"),
  });
  return [told, count > 0 && t("threat.more", { count }), promotes].filter(Boolean).join(" ");
}

function onTarget(situation: Situation, from: Cell, to: Cell): Remarks {
  const { view, armies, inspection, judges } = situation;
  const [mover, victim] = [at(view, from), pieceOn(view, to)];
  const known = inspection?.targets[to];
  const captured = victim && { piece: victim.kind, seat: victim.seat };
  const promoted = view.promotions[from]?.includes(to) ?? false;
  const move: MoveEffect = {
    type: "move",
    seat: mover.seat,
    piece: mover.kind,
    from,
    to,
    path: [],
    captured,
    promoted,
  };
  return {
    piece: mover,
    headline: capitalised(victim || promoted ? deed(move, armies) : named(mover, armies)),
    place: `→ ${label(to)}`,
    facts: known ? [...(known.check ? [t("gives-check")] : []), ...controlFacts(situation, mover, known)] : [],
    warning: judges && known && known.balance < 0 && t("loses", { count: -known.balance }),
  };
}

function controlFacts(situation: Situation, piece: Piece, { attackers, guards }: Control): string[] {
  const by = byAll(situation, attackers);
  if (piece.kind === "K") return attackers.length ? [t("checked", { by })] : [];
  const kinds = guards.map((path) => kindName(at(situation.view, path[0]).kind));
  const guarded = guards.length ? t("guarded", { by: some(kinds) }) : t("unguarded");
  return [`${attackers.length ? t("attacked", { by }) : t("unattacked")}; ${guarded}.`];
}

function pinFacts(situation: Situation): string[] {
  const paths = situation.inspection?.pins.map(({ path }) => path) ?? [];
  return paths.length ? [t("pinned", { by: byAll(situation, paths) })] : [];
}

function stuckText(situation: Situation): string {
  const stuck = situation.inspection?.stuck ?? "duty";
  return stuck === "pinned" ? `${t("stuck.pinned")} ${pinFacts(situation)}` : t(`stuck.${stuck}`);
}

function at(view: Situation["view"], cell = ""): Piece {
  return pieceOn(view, cell) ?? { kind: "P", seat: 0 };
}

/** The pieces at the start of `paths`, as they are named after "by". */
function byAll({ view, armies }: Situation, paths: Cell[][]): string {
  return some(paths.map((path) => named(at(view, path[0]), armies, "by")));
}

function some(all: string[]): string {
  const names = [...new Set(all)].map((name) => {
    const count = all.filter((other) => other === name).length;
    return count > 1 ? `${name} (${count}×)` : name;
  });
  if (names.length <= NAMED + 1) return formatList(names);
  const unnamed = all.filter((name) => [...new Set(all)].indexOf(name) >= NAMED);
  return formatList([...names.slice(0, NAMED), t("more", { count: unnamed.length })]);
}
