/** The paper that a track is on. The rules speak of *points* of its grid; all that is drawn is at *places* on the sheet. */
import { type PAPERS, STEPS } from "./generated";
import { length, type Point, rounded } from "./vector";

export type PaperName = (typeof PAPERS)[number];

interface Design {
  name: PaperName;
  /** Where the point (0, 1) is on the sheet, which has y up. The point (1, 0) is always one to the right. */
  rise: Point;
  /** The corners of the square or hexagon around a point. */
  cell: Point[];
  /** The ruling beside each point, as relative path data. Without it, lines run through the points. */
  edges?: string;
  /** Under this many pixels from point to point, the ruling would be a grey wash. */
  finest: number;
  /** The step, with y up, for each key of a number pad in reading order. */
  pad: (Point | null)[];
  /** The directions in which the editor rules lines. */
  axes: Point[];
}

export interface Paper extends Design {
  steps: Point[];
  place(point: Point): Point;
  /** The grid's coordinates of a place, to so many decimals. */
  coordinates(place: Point, digits: number): Point;
  /** The grid point nearest to a place. */
  pointAt(place: Point): Point;
  /** A vector as a pupil counts it off the paper, with y up. It is its own inverse. */
  upright(vector: Point): Point;
}

function paper(design: Design): Paper {
  const [slant, height] = design.rise;
  const place = ([x, y]: Point): Point => [x + slant * y, height * y + 0];
  return {
    ...design,
    steps: STEPS[design.name].map((step): Point => [...step]),
    place,
    coordinates: ([x, y], digits) => rounded([x - (slant * y) / height, y / height], digits),
    pointAt([x, y]) {
      const inRow = (row: number) => rounded([x - slant * row, row]);
      const gap = (point: Point) => length([place(point)[0] - x, place(point)[1] - y]);
      const [below, above] = [inRow(Math.floor(y / height)), inRow(Math.ceil(y / height))];
      return gap(below) < gap(above) ? below : above;
    },
    upright: ([x, y]) => [x, Math.sign(height) * y + 0],
  };
}

// biome-ignore format: the pad is laid out as on a keyboard
const squares: Design = {
  name: "square",
  rise: [0, 1],
  cell: [[0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5], [0.5, -0.5]],
  finest: 4,
  pad: [
    [-1, 1], [0, 1], [1, 1],
    [-1, 0], [0, 0], [1, 0],
    [-1, -1], [0, -1], [1, -1],
  ],
  axes: [[1, 0], [0, 1], [1, 1], [1, -1]],
};

const SIDE = 1 / Math.sqrt(3);

// biome-ignore format: the pad is laid out as on a keyboard
const hexagons: Design = {
  name: "hex",
  rise: [0.5, 1.5 * SIDE],
  cell: [[0.5, SIDE / 2], [0, SIDE], [-0.5, SIDE / 2], [-0.5, -SIDE / 2], [0, -SIDE], [0.5, -SIDE / 2]],
  edges: "m.5-.28868v.57736l-.5.28868-.5-.28868m1.5-.28868",
  finest: 5,
  pad: [
    [-1, 1], null, [0, 1],
    [-1, 0], [0, 0], [1, 0],
    [0, -1], null, [1, -1],
  ],
  axes: [[1, 0], [0, 1], [-1, 1], [1, 1], [-1, 2], [-2, 1]],
};

export const PAPER: Record<PaperName, Paper> = { square: paper(squares), hex: paper(hexagons) };
/** A cell map's rows are counted from the top. */
export const ROWS = paper({ ...squares, rise: [0, -1] });
