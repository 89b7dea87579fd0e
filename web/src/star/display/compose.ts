/** The picture of a position, with what a person has picked and asked for. */
import { colourOf } from "../model/armies";
import { stride, type Track, tipOf, trackOf } from "../model/geometry";
import type { Army, Cell, Control, Inspection, MoveEffect, Threats, View } from "../model/types";
import { pieceOn, piecesOf } from "../model/types";
import { blankPicture, cellsOf, type Paint, type Pen, type Picture, type Pointed } from "./picture";
import type { Presence, Viewpoint } from "./viewpoint.svelte";

export interface Situation {
  view: View;
  armies: Army[];
  viewer: number;
  viewpoint: Viewpoint;
  /** The piece whose moves are shown, those of its targets that are, and whether it can be moved there. */
  piece: Cell | null;
  targets: Cell[];
  movable: boolean;
  cursor: Cell | null;
  /** Of the piece, or in the focus view of the piece that moved last. */
  inspection: Inspection | null;
  /** Who bears on the cursor's cell, or else on the inspected piece. */
  control: Control | null;
  threats: Threats | null;
  aids: boolean;
  /** Whether the bar says what a capture wins or a move loses. */
  judges: boolean;
  focus: boolean;
  /** The paths of moves to point out, the best first, and of those to warn of. */
  advice: Cell[][];
  danger: Cell[][];
  earlier: MoveEffect[];
  pointed: Pointed | null;
}

const OPACITY: Record<Presence, number> = { shown: 1, faded: 0.25, hidden: 0 };
const OUT_OF_FOCUS = 0.13;
/** With more lines than these, a piece's moves read better by their dots. */
const FEW_LINES = 8;

export function compose(situation: Situation): Picture {
  const { view, piece, cursor, pointed } = situation;
  const picture = blankPicture(Object.keys(view.board).length);
  const picked = piece ? pieceOn(view, piece) : null;
  const strong = picked?.kind === "P";
  picture.promotion = { tips: view.promotion_tips[strong ? picked.seat : situation.viewer] ?? [], strong };
  addLatestMoves(picture, situation);
  addThreats(picture, situation);
  addAdvice(picture, situation);
  if (piece) addMoves(picture, situation, piece);
  addControl(picture, situation);
  addChecks(picture, view.checks);
  if (cursor && cursor !== piece) picture.frames.push({ cell: cursor, paint: "text" });
  if (pointed) picture.frames.push({ cell: pointed.cell, paint: pointed.colour });
  const focused = situation.focus && (piece !== null || view.last_move !== null);
  addTokens(picture, situation, focused ? "fade" : piece ? "step back" : "stay");
  return picture;
}

export function addArrows({ strokes }: Picture, paths: Cell[][], paint: Paint, pen: Pen): void {
  for (const path of paths) strokes.push({ ...trackOf(path), paint, pen, arrow: pen !== "faint" });
}

export function addChecks(picture: Picture, checks: Cell[][]): void {
  addArrows(picture, checks, "star-capture", "bold");
  for (const { to } of checks.map(trackOf)) picture.marks.push({ cell: to, paint: "star-capture", shape: "burst" });
}

/** `others` says what becomes of the pieces that the picture says nothing about. */
export function addTokens(
  picture: Picture,
  { view, armies, viewpoint }: Pick<Situation, "armies" | "viewpoint"> & { view: Pick<View, "board"> },
  others: "stay" | "step back" | "fade",
): void {
  // A piece that the picture says something about is shown even if its army is hidden.
  const involved = new Set(cellsOf(picture));
  for (const { cell, kind, seat } of piecesOf(view)) {
    const place = viewpoint.inRegion(cell) && others !== "fade" ? 1 : OUT_OF_FOCUS;
    const opacity = involved.has(cell) ? 1 : Math.min(OPACITY[viewpoint.presence[seat] ?? "shown"], place);
    const emphasis = involved.has(cell) ? "forward" : others === "step back" ? "back" : undefined;
    if (opacity > 0) picture.tokens.push({ cell, kind, colour: colourOf(armies, seat), opacity, emphasis });
  }
}

function addLatestMoves(picture: Picture, { view, armies, piece, earlier, focus }: Situation): void {
  const last = view.last_move;
  picture.vacated = last?.from ?? null;
  if (!last || (piece && focus)) return;
  for (const move of piece || focus ? [last] : [...earlier, last]) {
    const paint = move === last ? "text" : colourOf(armies, move.seat);
    const pen = piece ? "faint" : "thin";
    picture.strokes.push({ ...trackOf(move.path), paint, pen, dashed: true, arrow: !piece });
    if (!piece && move === last)
      picture.marks.push(...[move.from, move.to].map((cell) => ({ cell, paint: "text", shape: "dashes" }) as const));
  }
  if (!focus || pieceOn(view, last.to)?.seat !== last.seat) return;
  const prey = (view.moves[last.to] ?? []).filter((cell) => cell in view.board);
  for (const to of prey)
    picture.strokes.push({ ...trackTo(view, last.to, to), paint: "star-their-capture", pen: "thin", arrow: true });
}

/** While a piece is picked, the lines are its own, and only rings remind of the other threats. */
function addThreats(picture: Picture, { threats, danger, piece, focus }: Situation): void {
  addArrows(picture, danger, "star-threat", "bold");
  if (!threats || (piece && focus)) return;
  for (const { to } of threats.serious.map(trackOf))
    picture.marks.push({ cell: to, paint: "star-threat", shape: "ring" });
  addArrows(picture, threats.mates, "star-threat", piece ? "thin" : "bold");
  if (piece) return;
  addArrows(picture, [...threats.serious, ...threats.promotions], "star-threat", "thin");
  if (!focus) addArrows(picture, threats.parried, "star-threat", "faint");
}

/** While a piece shows its moves, only advice that is about it stays. */
function addAdvice({ marks, strokes, frames }: Picture, { advice, piece }: Situation): void {
  for (const [rank, track] of advice.map(trackOf).entries()) {
    if (piece && piece !== track.from) continue;
    strokes.push({ ...track, paint: "star-advice", pen: rank === 0 ? "bold" : "thin", arrow: true });
    if (rank > 0) continue;
    marks.push({ cell: track.from, paint: "star-advice", shape: "ring" });
    frames.push({ cell: track.to, paint: "star-advice" });
  }
}

function addMoves(picture: Picture, situation: Situation, from: Cell): void {
  const { view, armies, targets, movable, cursor, inspection, threats, aids } = situation;
  const { marks, strokes } = picture;
  const paintOf = (to: Cell): Paint => `star-${movable ? "" : "their-"}${to in view.board ? "capture" : "move"}`;
  const promotes = (to: Cell) => view.promotions[from]?.includes(to);
  marks.push({ cell: from, paint: "text", shape: "ring" });
  for (const cell of targets) {
    const known = aids ? inspection?.targets[cell] : undefined;
    const sign = promotes(cell) ? "promotion" : known?.check ? "check" : undefined;
    marks.push({ cell, paint: paintOf(cell), shape: cell in view.board ? "ring" : "dot", sign });
    if (threats && known && known.balance < 0) marks.push({ cell, paint: "star-threat", shape: "hollow" });
  }
  for (const { cell, covers } of inspection?.flights ?? []) {
    if (covers.length && !(cell in view.board))
      marks.push({ cell, paint: "star-threat", shape: "dot", sign: "barred" });
  }
  const lines = longest(targets.map((to) => trackTo(view, from, to)));
  const pen = lines.length > FEW_LINES ? "faint" : "thin";
  for (const track of lines) strokes.push({ ...track, paint: paintOf(track.to), pen });
  if (!cursor || !targets.includes(cursor)) return;
  strokes.push({ ...trackTo(view, from, cursor), paint: paintOf(cursor), pen: "bold", arrow: true });
  const mover = movable && !(cursor in view.board) && pieceOn(view, from);
  if (mover)
    picture.ghost = {
      cell: cursor,
      kind: promotes(cursor) ? "Q" : mover.kind,
      colour: colourOf(armies, mover.seat),
      opacity: 1,
      emphasis: "forward",
    };
}

function addControl(picture: Picture, { control, inspection, piece, cursor }: Situation): void {
  addArrows(picture, control?.guards ?? [], "star-guard", "thin");
  addArrows(picture, control?.attackers ?? [], "star-threat", "bold");
  const pins = piece && cursor === piece ? (inspection?.pins ?? []) : [];
  for (const { path } of pins) picture.strokes.push({ ...trackOf(path), paint: "star-threat", pen: "thin" });
}

function trackTo(view: View, from: Cell, to: Cell): Track {
  return { from, to, wormhole: view.wormhole[from]?.includes(to) ?? false };
}

/** Of the tracks that lie on one line, the one that goes furthest. */
function longest(tracks: Track[]): Track[] {
  const lines = tracks
    .map((track) => {
      const { step, count } = stride(track.from, track.to);
      return track.wormhole
        ? { track, line: `to ${tipOf(track.to)}`, length: -Number(track.to.at(-1)) }
        : { track, line: step.join(), length: count };
    })
    .sort((one, other) => one.length - other.length);
  return [...new Map(lines.map(({ line, track }) => [line, track])).values()];
}
