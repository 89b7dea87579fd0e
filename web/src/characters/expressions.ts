/** What each mood does to a face. Mouths are drawn around (0, 0), and signs on the face's own sheet. */
import type { Shape } from "./looks";
import type { Mood } from "./talk";

interface Expression {
  /** Added to how far the eyelids hang. */
  lids: number;
  /** Where the pupils look, in parts of the eye. */
  gaze: [number, number];
  /** For the left and the right brow: degrees that its inner end is lowered, and how far it is lifted. */
  brows: [[number, number], [number, number]];
  mouth: string;
  open?: boolean;
  sign?: Shape;
}

const DROP = "q-6 9-6 12a6 6 0 0 0 12 0q0-3-6-12z";

// biome-ignore format: one mood reads best on few lines
export const EXPRESSIONS: Record<Mood, Expression> = {
  calm: { lids: 0, gaze: [0, 0.05], brows: [[0, 0], [0, 0]], mouth: "M-9-1Q0 6 9-1" },
  thinking: {
    lids: 0, gaze: [0.3, -0.3], brows: [[8, -1], [-8, 3]], mouth: "M-5 2Q1 0 7 0",
    sign: { d: "M98 14h.1M106 14h.1M114 14h.1", stroke: "#8b93a7", width: 5, motion: "spark" },
  },
  glad: {
    lids: -0.3, gaze: [0, -0.05], brows: [[-8, 3], [-8, 3]], mouth: "M-12-4Q0-1 12-4 10 11 0 11T-12-4z", open: true,
    sign: { d: "M107 5l2.5 7 7 2.5-7 2.5-2.5 7-2.5-7-7-2.5 7-2.5z", fill: "#ffc233", motion: "spark" },
  },
  annoyed: {
    lids: 0.22, gaze: [0, 0.1], brows: [[24, -3], [24, -3]], mouth: "M-10 5Q0-4 10 5",
    sign: { d: "M104 5q0 6-6 6M110 5q0 6 6 6M104 23q0-6-6-6M110 23q0-6 6-6", stroke: "#e5372f", width: 3, motion: "spark" },
  },
  sad: {
    lids: 0.28, gaze: [0, 0.3], brows: [[-20, 0], [-20, 0]], mouth: "M-8 5Q0-2 8 5",
    sign: { d: `M14 6${DROP}`, fill: "#6cb8ff", motion: "sway" },
  },
  worried: {
    lids: -0.3, gaze: [-0.3, 0], brows: [[-18, 3], [-18, 3]], mouth: "M-10 3q3-5 7-1t7 0 6 1",
    sign: { d: `M106 8${DROP}`, fill: "#6cb8ff", motion: "spark" },
  },
  sly: { lids: 0.32, gaze: [0.35, 0.15], brows: [[16, -2], [-6, 3]], mouth: "M-10 1Q3 8 12-5" },
  surprised: {
    lids: -1, gaze: [0, 0], brows: [[-6, 5], [-6, 5]], mouth: "M-6 3a6 7.5 0 1 0 12 0a6 7.5 0 1 0-12 0z", open: true,
    sign: { d: "M108 6v11M108 24v.1", stroke: "#ee7213", width: 4.5, motion: "spark" },
  },
};

export const TALKING_MOUTH = "M-9-2Q0-4 9-2 8 10 0 10T-9-2z";
