/** The introduction's tasks. Blue is to move in each, and the server's rules judge what is played. */

import type { Viewpoint } from "../display/viewpoint.svelte";
import type { Start } from "../model/api";
import type { Cell, Kind, View } from "../model/types";

type Name =
  "turn" | "army" | "look" | "layers" | "promotion" | "wormhole" | "mate" | "R" | "B" | "U" | "Q" | "N" | "P" | "K";

interface Lesson {
  name: Name;
  start: Start;
  /** The piece that it is about. */
  kind?: Kind;
  /** For a task that takes a move: the two cells of one that solves it, and the test of the position after any move. */
  solution?: Cell[];
  solved?(after: View): boolean;
  /** For a task that takes a way of looking at the star: whether it has been tried. */
  seen?(viewpoint: Viewpoint): boolean;
}

const OPENING: Start = { players: 2, rules: [] };

function position(blue: string, green: string, rules = "-"): Start {
  return { position: `players=2 rules=${rules} turn=blue quiet=- blue=KS1.000,${blue} green=KS5.010,PS5.100,${green}` };
}

function captureLesson(name: Name, kind: Kind, solution: Cell[], others = "", rules = "-"): Lesson {
  const start = position(`${kind}${solution[0]}${others}`, `N${solution.at(-1)}`, rules);
  return { name, kind, start, solution, solved: ({ last_move: move }) => Boolean(move?.captured) };
}

export const LESSONS: Lesson[] = [
  { name: "turn", start: OPENING, seen: (viewpoint) => viewpoint.turned },
  { name: "army", start: OPENING, seen: (viewpoint) => viewpoint.camera.tip !== null },
  { name: "look", start: OPENING },
  captureLesson("R", "R", ["S1.011", "S8.011"]),
  captureLesson("B", "B", ["S1.010", "S3.111"]),
  captureLesson("U", "U", ["S1.111", "S5.111"]),
  captureLesson("Q", "Q", ["S1.120", "S3.122"]),
  captureLesson("N", "N", ["S1.110", "S1.320"], ",PS1.201,PS1.120"),
  captureLesson("P", "P", ["S1.221", "S1.331"]),
  {
    name: "promotion",
    kind: "P",
    start: position("PS1.300", "PS5.001"),
    solution: ["S1.300", "S8.200"],
    solved: ({ last_move: move }) => Boolean(move?.promoted),
  },
  { name: "K", kind: "K", start: position("PS1.030", "RS8.000"), solution: ["S1.000", "S1.011"], solved: () => true },
  captureLesson("wormhole", "U", ["S1.111", "S3.000"], "", "wormhole"),
  {
    name: "mate",
    kind: "Q",
    start: {
      position: "players=2 rules=- turn=blue quiet=- blue=KS1.000,QS8.111,RS2.110 green=KS5.000,PS3.000,PS4.001",
    },
    solution: ["S8.111", "S5.111"],
    solved: ({ outcome }) => outcome?.reason === "mate",
  },
  { name: "layers", start: OPENING, seen: (viewpoint) => viewpoint.layout !== "star" },
];
