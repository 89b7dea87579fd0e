/** Why a mate is one: its reasons in words, and the picture of them. */
import { formatList } from "../../lib/i18n";
import { t } from "../locales/explaining";
import { label, trackOf } from "../model/geometry";
import { capitalised, named } from "../model/telling";
import { type Army, type Cell, type MateReport, type Piece, pieceOn } from "../model/types";
import { addArrows, addChecks, addTokens } from "./compose";
import { blankPicture, type Picture } from "./picture";
import type { Viewpoint } from "./viewpoint.svelte";

export interface Reason {
  piece: Piece;
  text: string;
  /** The cells that it is about, and the attacks that show it. */
  cells: Cell[];
  paths: Cell[][];
}

/** The checks, then each cell beside the king under the first piece that covers it, then the pins. */
export function reasonsOf(report: MateReport, armies: Army[]): Reason[] {
  const on = (cell = "") => pieceOn(report, cell) as Piece;
  const subject = (cell?: Cell) => capitalised(named(on(cell), armies));
  const listed = (cells: Cell[]) => formatList(cells.map(label));
  const reasons = report.checks.map((path): Reason => {
    const text = t("mate.check", { piece: subject(path[0]), cell: label(path[0] ?? "") });
    return { piece: on(path[0]), text, cells: [], paths: [] };
  });
  const covers = report.flights.flatMap(({ covers }) => covers.slice(0, 1));
  for (const origin of new Set(covers.map((path) => path[0]))) {
    const paths = covers.filter((path) => path[0] === origin);
    const cells = paths.map((path) => trackOf(path).to);
    const empty = cells.filter((cell) => !(cell in report.board));
    const deeds = cells
      .filter((cell) => cell in report.board)
      .map((cell) => t("mate.guards", { piece: named(on(cell), armies, "object"), cell: label(cell) }));
    if (empty.length) deeds.unshift(t("mate.covers", { cells: listed(empty) }));
    reasons.push({ piece: on(origin), text: `${subject(origin)} ${formatList(deeds)}.`, cells, paths });
  }
  const blocked = report.flights.filter(({ covers }) => !covers.length).map(({ cell }) => cell);
  if (blocked.length) {
    const text = t("mate.blocked", { count: blocked.length, cells: listed(blocked) });
    reasons.push({ piece: on(blocked[0]), text, cells: blocked, paths: [] });
  }
  for (const { cell, path } of report.pins) {
    const text = t("mate.pinned", { piece: subject(cell), by: named(on(path[0]), armies, "by") });
    reasons.push({ piece: on(cell), text, cells: [cell], paths: [path] });
  }
  return reasons;
}

/** What else a mate takes, beside a king that cannot move. */
export function defenceText({ checks, pins }: MateReport): string {
  return t(checks.length > 1 ? "mate.double" : pins.length ? "mate.no-other-defence" : "mate.no-defence");
}

/** The picture of a mate with some of its `reasons`. */
export function matePicture(report: MateReport, reasons: Reason[], armies: Army[], viewpoint: Viewpoint): Picture {
  const picture = blankPicture(Object.keys(report.board).length);
  for (const { cells, paths } of reasons) {
    addArrows(picture, paths, "star-threat", "thin");
    for (const cell of cells) {
      const look = cell in report.board ? ({ shape: "ring" } as const) : ({ shape: "dot", sign: "barred" } as const);
      picture.marks.push({ cell, paint: paths.length ? "star-threat" : "text", ...look });
    }
  }
  addChecks(picture, report.checks);
  addTokens(picture, { view: report, armies, viewpoint }, "fade");
  return picture;
}
