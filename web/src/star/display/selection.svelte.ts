/** What a person has pointed at, and how taps and keys lead from there to a move. */
import type { Cell, Inspection, Target, View } from "../model/types";

/** A tap or click, as the star or the layers measured it. */
export interface Pointer {
  /** Pixels from the pointer to a cell's middle. */
  distance(cell: Cell): number;
  /** How many pixels from its middle a piece still counts as hit. */
  reach: number;
  /** The cells right under the pointer, nearest first. */
  under: Cell[];
  /** A mouse, rather than a finger. */
  precise: boolean;
}

interface SelectionContext {
  view: View;
  /** The moves that this device may make now. */
  legal: readonly string[];
  /** The pieces that are in plain sight. */
  pieces: Cell[];
  /** Of the picked piece, once the rules have answered. */
  inspection: Inspection | null;
  confirm: boolean;
  move(action: string): void;
}

export const NARROWINGS = ["all", "captures", "checks", "safe"] as const;
export type Narrowing = (typeof NARROWINGS)[number];

/** A target wins against a piece that is this many pixels nearer to the finger. */
const TARGET_BIAS = 8;
/** A click is in doubt if a second target is within this many pixels of being the nearest. */
const AMBIGUOUS_PIXELS = 4;

export class Selection {
  /** The cell that is named. */
  cursor = $state<Cell | null>(null);
  /** The piece whose moves are shown. */
  piece = $state<Cell | null>(null);
  /** The cells that the last tap may have meant. */
  choices = $state.raw<Cell[]>([]);
  /** Which of the piece's targets are shown, and so can be aimed at. Each piece starts with all. */
  narrowing = $state<Narrowing>("all");

  constructor(private readonly context: () => SelectionContext) {}

  /** Where the piece can go, whoever's it is. */
  get targets(): Cell[] {
    return this.narrowed(this.narrowing);
  }

  narrowed(narrowing: Narrowing): Cell[] {
    const { view, inspection } = this.context();
    const all = (this.piece && view.moves[this.piece]) || [];
    if (narrowing === "all") return all;
    if (narrowing === "captures") return all.filter((cell) => cell in view.board);
    const holds = ({ check, balance }: Target) => (narrowing === "checks" ? check : balance >= 0);
    return all.filter((cell) => inspection?.targets[cell] && holds(inspection.targets[cell]));
  }

  /** Whether it is known yet which targets a narrowing leaves. */
  knows(narrowing: Narrowing): boolean {
    return narrowing === "all" || narrowing === "captures" || this.context().inspection !== null;
  }

  narrow(narrowing: Narrowing): void {
    this.narrowing = narrowing;
    this.cursor = this.piece;
    this.choices = [];
  }

  get movable(): boolean {
    return this.piece !== null && this.movers.includes(this.piece);
  }

  /** The target that `confirm` would move to. */
  get aim(): Cell | null {
    return this.cursor && this.isTarget(this.cursor) ? this.cursor : null;
  }

  /** What `step` goes through: the doubtful cells of a tap, or else the targets, or else the pieces that can move. */
  get round(): Cell[] {
    if (this.choices.length > 1) return this.choices;
    return this.movable ? this.targets : this.movers;
  }

  get movers(): Cell[] {
    return [...new Set(this.context().legal.map((action) => action.slice(0, action.indexOf("-"))))];
  }

  isTarget(cell: Cell): boolean {
    return this.context().legal.includes(`${this.piece}-${cell}`) && this.targets.includes(cell);
  }

  clear(): void {
    this.piece = null;
    this.narrow("all");
  }

  /** After a move by somebody else, a piece that is being looked at stays picked, unless the move concerned it. */
  refresh(): void {
    const { board, last_move: move } = this.context().view;
    this.piece = this.piece && this.piece in board && this.piece !== move?.to ? this.piece : null;
    this.narrow("all");
  }

  /** Name a cell. Unless it is a target, a piece on it shows its moves. */
  visit(cell: Cell): void {
    if (!this.isTarget(cell) && cell in this.context().view.board && cell !== this.piece) {
      this.piece = cell;
      this.narrowing = "all";
    }
    this.cursor = cell;
  }

  /** Go on to the next of `cells`, or with -1 to the one before. */
  step(direction: 1 | -1, cells = this.round): void {
    const index = cells.indexOf(this.cursor ?? "");
    const next = cells.at(index < 0 ? Math.min(direction, 0) : (index + direction) % cells.length);
    if (!next) return;
    // A walk over pieces stays one, although each of them brings targets of its own.
    if (!cells.every((cell) => this.targets.includes(cell))) this.choices = cells;
    this.visit(next);
  }

  confirm(): void {
    const action = this.aim && `${this.piece}-${this.aim}`;
    if (!action) return;
    this.context().move(action);
    this.clear();
  }

  /** The pieces or targets that a pointer may mean, the likeliest first. */
  meant(pointer: Pointer): Cell[] {
    const pull = (cell: Cell) => (pointer.precise ? 0 : TARGET_BIAS * (this.isTarget(cell) ? 1 : 0));
    const [first, ...others] = [...new Set([...(this.movable ? this.targets : []), ...this.context().pieces])]
      .map((cell) => ({ cell, distance: pointer.distance(cell) }))
      .filter(({ distance }) => distance <= pointer.reach)
      .sort((one, other) => one.distance - pull(one.cell) - other.distance + pull(other.cell));
    if (!first) return [];
    const alternatives = others.filter(
      ({ cell, distance }) =>
        this.isTarget(cell) === this.isTarget(first.cell) &&
        (!pointer.precise || distance - first.distance < AMBIGUOUS_PIXELS),
    );
    return [first, ...alternatives].map(({ cell }) => cell);
  }

  /**
   * A finger only aims, and moves by a second tap where no other target is near. A mouse moves at once unless in
   * doubt. Tapping a doubtful spot again goes on to the next thing there.
   */
  tap(pointer: Pointer): void {
    const meant = this.meant(pointer);
    const cells = meant.length ? meant : pointer.under;
    const [first] = cells;
    const again = first === this.choices[0] && this.choices.includes(this.cursor ?? "");
    if (!first) {
      this.clear();
    } else if (again && cells.length > 1) {
      this.step(1, this.choices.length > 1 ? this.choices : cells);
    } else if (meant.length === 1 && this.isTarget(first)) {
      const sure = first === this.cursor || (pointer.precise && !this.context().confirm);
      this.choices = [];
      this.cursor = first;
      if (sure) this.confirm();
    } else if (first === this.piece && first === this.cursor) {
      this.clear();
    } else {
      this.choices = cells;
      if (meant.length) this.visit(first);
      else this.cursor = first;
    }
  }
}
