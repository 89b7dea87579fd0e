/** Where the eight layers of the cube lie when they are laid side by side. Lengths are in pixels. */
import { cellAt, type Point } from "../model/geometry";
import type { Cell } from "../model/types";

const GAP = 6;
const CAPTION = 17;

export class Sheet {
  readonly cell: number;

  constructor(
    readonly columns: number,
    width: number,
    height: number,
  ) {
    const across = (width - GAP) / columns - GAP;
    const down = (height - GAP) / this.rows - CAPTION;
    this.cell = Math.max(Math.min(across, down) / 8, 4);
  }

  /** The arrangement with the largest cells that fits a box. */
  static fitting(width: number, height: number): Sheet {
    return [2, 3, 4, 8].map((columns) => new Sheet(columns, width, height)).reduce((a, b) => (b.cell > a.cell ? b : a));
  }

  /** Larger cells, at the price of scrolling. */
  static enlarged(width: number, height: number): Sheet {
    return new Sheet(Math.floor((Sheet.fitting(width, height).columns * 2) / 3), width, Number.POSITIVE_INFINITY);
  }

  get rows(): number {
    return Math.ceil(8 / this.columns);
  }

  get width(): number {
    return this.columns * (8 * this.cell + GAP) + GAP;
  }

  get height(): number {
    return this.rows * (8 * this.cell + CAPTION) + GAP;
  }

  /** The top left corner of layer `z`. */
  corner(z: number): { x: number; y: number } {
    const side = 8 * this.cell;
    return { x: GAP + (z % this.columns) * (side + GAP), y: CAPTION + Math.floor(z / this.columns) * (side + CAPTION) };
  }

  /** Where a point of the cube is drawn: x to the right and y upward, on the layer that holds it. */
  place([x, y, z]: Point): { x: number; y: number } {
    const corner = this.corner(Math.floor(z));
    return { x: corner.x + x * this.cell, y: corner.y + (8 - y) * this.cell };
  }

  cellUnder(x: number, y: number): Cell | null {
    for (let z = 0; z < 8; z++) {
      const corner = this.corner(z);
      const column = Math.floor((x - corner.x) / this.cell);
      const row = Math.floor((y - corner.y) / this.cell);
      if (column >= 0 && column < 8 && row >= 0 && row < 8) return cellAt([column, 7 - row, z]);
    }
    return null;
  }
}
