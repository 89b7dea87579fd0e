import { distance, type Line, type Point, same } from "../model/vector";
import type { Pen } from "../paper/gestures";
import { BLANK, closed, type Draft, erased, missing, paperUnder, withStroke } from "./draft";
import { area, elbow, overshot, pathLength, ruled, snapped, steadied } from "./geometry";
import { across, alongBorder, withLine, withLineTurned } from "./lines";

export type Tool = "freehand" | "ruler" | "start" | "finish" | "oil" | "gate" | "entrance" | "turn" | "erase" | "pan";

/** A draft, and the number of the sheet that it is on. A name holds for a whole sheet, through undo and redo. */
interface Work {
  sheet: number;
  draft: Draft;
}

/** How many pixels from something a finger may land and still mean it. */
const REACH = 18;

function firstTool(draft: Draft): Tool {
  const next = missing(draft);
  return next === "start" || next === "finish" ? next : next ? "freehand" : "pan";
}

/** The editor's state: the draft with its history, the tool in hand, and the stroke under way. */
export class Drawing implements Pen {
  tool = $state<Tool>("freehand");
  /** What the stroke under way would draw. */
  preview = $state.raw<Point[]>([]);

  #work = $state.raw<Work>({ sheet: 0, draft: BLANK });
  #past = $state.raw<Work[]>([]);
  #future = $state.raw<Work[]>([]);
  #stroke: Point[] = [];

  constructor(
    private readonly scale: () => number,
    draft = BLANK,
  ) {
    this.#work = { sheet: 0, draft };
    this.tool = firstTool(draft);
  }

  get draft(): Draft {
    return this.#work.draft;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get #reach(): number {
    return Math.max(REACH / this.scale(), 0.6);
  }

  change(draft: Draft, sheet = this.#work.sheet): void {
    if (draft === this.draft) return;
    const before = missing(this.draft);
    this.#past = [...this.#past, this.#work];
    this.#future = [];
    this.#work = { sheet, draft };
    const next = missing(draft);
    if (next !== before && (next === "start" || next === "finish") && this.tool !== "erase") this.tool = next;
  }

  /** Put another track on the paper. Undo brings the last one back. */
  open(draft: Draft): void {
    this.change({ ...draft }, this.#work.sheet + 1);
    this.tool = firstTool(draft);
  }

  rename(name: string): void {
    const renamed = (work: Work) =>
      work.sheet === this.#work.sheet ? { ...work, draft: { ...work.draft, name } } : work;
    [this.#past, this.#future] = [this.#past.map(renamed), this.#future.map(renamed)];
    this.#work = renamed(this.#work);
  }

  undo(): void {
    [this.#past, this.#future] = this.#travel(this.#past, this.#future);
  }

  redo(): void {
    [this.#future, this.#past] = this.#travel(this.#future, this.#past);
  }

  close(): void {
    const { draft, tool } = this;
    this.change(closed(draft, (from, to) => (tool === "ruler" ? elbow(paperUnder(draft), from, to) : [])));
  }

  down(point: Point): void {
    this.#stroke = [point];
  }

  move(point: Point): void {
    this.#stroke.push(point);
    const ends = this.#ends;
    if (this.tool === "ruler") this.preview = this.#ruled(true);
    else if (this.tool === "freehand" || this.tool === "oil") this.preview = [...this.#stroke];
    else if (this.tool === "entrance") this.preview = alongBorder(this.draft, ends) ?? [];
    else if (this.tool !== "erase" && this.tool !== "turn") this.preview = across(this.draft, ends) ?? [];
  }

  /** A mouse shows where the ruler's next line would go. */
  hover(point: Point | null): void {
    this.#stroke = point ? [point] : [];
    this.preview = point && this.tool === "ruler" ? this.#ruled(false) : [];
  }

  up(point: Point, dragged: boolean): void {
    this.#stroke = dragged ? [...this.#stroke, point] : [point];
    this.change(this.#drawn(point, dragged));
    this.cancel();
  }

  cancel(): void {
    this.#stroke = [];
    this.preview = [];
  }

  get #ends(): Line {
    return [this.#stroke[0], this.#stroke.at(-1)] as Line;
  }

  #drawn(point: Point, dragged: boolean): Draft {
    const { draft, tool } = this;
    switch (tool) {
      case "freehand":
        return pathLength(this.#stroke) > 1 ? withStroke(draft, steadied(this.#stroke), 1.5 * this.#reach) : draft;
      case "ruler": {
        const line = this.#ruled(dragged);
        return line.length > 1 && pathLength(line) === 0 ? draft : withStroke(draft, line, 0);
      }
      case "oil": {
        const stroke = steadied(this.#stroke);
        const slick = overshot(stroke) ?? stroke;
        return Math.abs(area(slick)) >= 0.5 ? { ...draft, oil: [...draft.oil, slick] } : draft;
      }
      case "entrance": {
        const line = alongBorder(draft, this.#ends);
        return line ? { ...draft, entrances: [...draft.entrances, line] } : draft;
      }
      case "turn":
        return withLineTurned(draft, point, this.#reach);
      case "erase":
        return erased(draft, point, this.#reach);
      case "pan":
        return draft;
      default: {
        const line = across(draft, this.#ends);
        return line ? withLine(draft, tool, line) : draft;
      }
    }
  }

  /** A drag rules a line from where it began; a tap goes on from the last corner, or sets the first. */
  #ruled(dragged: boolean): Point[] {
    const [began, now] = this.#ends;
    const [paper, piece] = [paperUnder(this.draft), this.draft.pieces.at(-1) ?? []];
    const [first, last] = [piece[0], piece.at(-1)];
    const from = last && (!dragged || distance(last, began) <= this.#reach) ? last : snapped(paper, began);
    if (!last && !dragged) return [from];
    const closes = first && from === last && piece.length > 2 && distance(first, now) <= this.#reach;
    if (closes && !same(first, from)) return [from, ...elbow(paper, from, first), first];
    return [from, ruled(paper, from, now)];
  }

  #travel(from: Work[], to: Work[]): [Work[], Work[]] {
    const [left, reached] = [this.#work, from.at(-1)];
    if (!reached) return [from, to];
    this.#work = reached;
    return [from.slice(0, -1), [...to, left]];
  }
}
