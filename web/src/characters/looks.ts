/** The drawings of the eight, on a sheet of 120 × 120. Eyes, brows and mouth are added by `Face`. */
import type { Character } from "./cast";

export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  motion?: "flicker" | "sway" | "sway-back" | "rise" | "spin" | "spark";
}

interface Look {
  /** The colour of the eyelids, which is that of the face around the eyes. */
  skin: string;
  ink: string;
  idle: "bounce" | "breathe" | "float" | "jitter";
  /** `gap` is from the middle to each eye; `lids` is how far they hang at rest, from 0 to 1. */
  eyes: { y: number; gap: number; size: number; lids: number; iris?: string };
  brows: number;
  mouth: { y: number; size: number };
  body: Shape[];
  /** Drawn over the face. */
  accessories?: Shape[];
}

function disc(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
}

function around(count: number, radius: number, y: number, turn = 0): string[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    return `${(60 + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
}

function fluff(count: number, radius: number, y: number): string {
  const points = around(count, radius, y);
  return `M${points.at(-1)}${points.map((point) => `A8 8 0 0 1 ${point}`).join("")}z`;
}

function spikes(count: number, inner: number, outer: number, y: number): string {
  const tips = around(count, outer, y, 0.5);
  return `M${around(count, inner, y)
    .flatMap((dip, index) => [dip, tips[index]])
    .join("L")}z`;
}

function cheeks(y: number, gap: number, fill: string): Shape {
  return { d: disc(60 - gap, y, 6.5, 4.5) + disc(60 + gap, y, 6.5, 4.5), fill };
}

function tentacle(d: string, stroke: string, motion: Shape["motion"]): Shape {
  return { d, stroke, width: 10, motion };
}

export const LOOKS: Record<Character, Look> = {
  flammo: {
    skin: "#ffc53d",
    ink: "#5c1606",
    idle: "bounce",
    eyes: { y: 73, gap: 13, size: 8.5, lids: 0 },
    brows: 3.5,
    mouth: { y: 92, size: 1 },
    body: [
      {
        d: "M60 113C35 113 19 98 19 77c0-14 7-22 6-36 8 4 12 10 13 16 1-20 15-30 17-50 16 10 25 24 24 41 5-3 8-9 9-16 9 12 14 29 14 45 0 21-17 36-42 36z",
        fill: "#f0451f",
        motion: "flicker",
      },
      {
        d: "M60 110c-21 0-35-12-35-30 0-8 3-14 6-19 3 4 6 5 10 5 2-14 13-22 17-36 9 9 14 18 15 30 6-1 11-4 14-9 5 9 8 19 8 29 0 18-14 30-35 30z",
        fill: "#ff8a24",
      },
      {
        d: "M60 107c-17 0-29-10-29-25 0-14 9-22 19-24 4-2 8-6 10-11 3 6 7 9 12 12 10 3 17 11 17 23 0 15-12 25-29 25z",
        fill: "#ffc53d",
      },
      { d: disc(31, 28, 2.2) + disc(83, 18, 1.8), fill: "#ff8a24", motion: "rise" },
    ],
  },
  grumbo: {
    skin: "#98a1ad",
    ink: "#272c35",
    idle: "breathe",
    eyes: { y: 63, gap: 16, size: 8, lids: 0.35 },
    brows: 7,
    mouth: { y: 90, size: 1.2 },
    body: [
      {
        d: "M17 20q0-4 4-4h12q4 0 4 4v10h13V20q0-4 4-4h12q4 0 4 4v10h13V20q0-4 4-4h12q4 0 4 4v83q0 8-8 8H25q-8 0-8-8z",
        fill: "#98a1ad",
      },
      { d: "M93 16h6q4 0 4 4v83q0 8-8 8H25q-8 0-8-8h68q8 0 8-8z", fill: "#7e8895" },
      {
        d: "M18 41h84M43 31v10M77 31v10M18 79h12M25 79v14M18 93h17M102 74H91M96 74v16M102 90H88",
        stroke: "#6b7482",
        width: 1.8,
      },
      {
        d: "M16 24q-2-11 9-10 6-3 10 1 5 2 2 8-3 4-6 0-2 8-6 2-6 5-9-1zM80 111q1-8 8-7 4-6 10-2 7-1 6 5-1 4-7 4z",
        fill: "#62a349",
      },
    ],
    accessories: [{ d: "M55 68q5-4 10 0l3 10q-8 5-16 0z", fill: "#7e8895" }],
  },
  kraki: {
    skin: "#9a6be0",
    ink: "#2b1552",
    idle: "float",
    eyes: { y: 51, gap: 15, size: 9, lids: 0.22 },
    brows: 2.5,
    mouth: { y: 72, size: 0.8 },
    body: [
      tentacle("M38 76C28 94 10 92 12 76", "#7c4cc9", "sway"),
      tentacle("M82 76c10 18 28 16 26 0", "#7c4cc9", "sway-back"),
      tentacle("M45 80c0 20-12 30-22 22", "#8a5ad6", "sway-back"),
      tentacle("M75 80c0 20 12 30 22 22", "#8a5ad6", "sway"),
      tentacle("M54 82c3 14 0 26-10 27", "#9a6be0", "sway"),
      tentacle("M66 82c-3 14 0 26 10 27", "#9a6be0", "sway-back"),
      { d: "M60 10c24 0 39 17 39 38 0 24-15 41-39 41S21 72 21 48c0-21 15-38 39-38z", fill: "#9a6be0" },
      { d: disc(44, 23, 5, 3.5) + disc(57, 17, 2.5, 2) + disc(80, 25, 3, 2.5), fill: "#bd9bf2" },
    ],
    accessories: [
      {
        d: `${disc(45, 51, 11.5)}${disc(75, 51, 11.5)}M56.5 49q3.5-3 7 0M33.5 49l-11-3M86.5 49l11-3`,
        stroke: "#f7d56b",
        width: 2.2,
      },
    ],
  },
  fluffi: {
    skin: "#ffb1d2",
    ink: "#5d1638",
    idle: "bounce",
    eyes: { y: 61, gap: 15, size: 10.5, lids: 0 },
    brows: 2,
    mouth: { y: 82, size: 0.8 },
    body: [
      { d: disc(30, 27, 14), fill: "#f58ab9", motion: "sway" },
      { d: disc(90, 27, 14), fill: "#f58ab9", motion: "sway-back" },
      { d: disc(31, 28, 7.5) + disc(89, 28, 7.5), fill: "#ffdcea" },
      { d: fluff(18, 41, 67), fill: "#f58ab9" },
      { d: fluff(17, 38, 65), fill: "#ffb1d2" },
      cheeks(77, 27, "#f77fb0"),
    ],
    accessories: [
      { d: disc(88, 101, 11), fill: "#ffcf3f", stroke: "#d99a06", width: 2 },
      {
        d: "M88 94.5l2 4.3 4.6.6-3.4 3.2.9 4.6-4.1-2.3-4.1 2.3.9-4.6-3.4-3.2 4.6-.6z",
        fill: "#d99a06",
        motion: "spark",
      },
      { d: disc(76, 104, 6, 5), fill: "#ffdcea" },
    ],
  },
  spuki: {
    skin: "#e4ecfb",
    ink: "#1d2447",
    idle: "float",
    eyes: { y: 50, gap: 14, size: 9.5, lids: 0.18, iris: "#18a884" },
    brows: 2.5,
    mouth: { y: 73, size: 0.95 },
    body: [
      { d: "M28 62C18 58 8 62 8 74c6-4 10 0 20 6z", fill: "#b9c8ea", motion: "sway" },
      { d: "M92 62c10-4 20 0 20 12-6-4-10 0-20 6z", fill: "#b9c8ea", motion: "sway-back" },
      {
        d: "M60 10c22 0 35 16 35 38 0 22 1 40 5 58-7 3-11-1-15-7-3 13-12 14-17 2-5 13-13 13-17 0-5 12-13 11-16-2-4 6-8 10-15 7 4-18 5-36 5-58 0-22 13-38 35-38z",
        fill: "#e4ecfb",
        stroke: "#a5b6e0",
        width: 2,
      },
      { d: disc(46, 53, 11.5, 12) + disc(74, 53, 11.5, 12), fill: "#c3cfee" },
      { d: "M38 26q6-8 15-9", stroke: "#fff", width: 3.5 },
    ],
  },
  blubbo: {
    skin: "#45c6e0",
    ink: "#073b52",
    idle: "breathe",
    eyes: { y: 68, gap: 17, size: 10, lids: 0.45 },
    brows: 2,
    mouth: { y: 89, size: 0.8 },
    body: [
      { d: "M64 17c-3 14 40 28 43 62 2 22-18 33-47 33S11 101 13 79c2-26 27-36 34-47 4-6 8-13 17-15z", fill: "#1fa5c9" },
      {
        d: "M64 17c-3 14 36 28 38 58 1 20-17 30-44 30-26 0-46-8-45-26 2-26 27-36 34-47 4-6 8-13 17-15z",
        fill: "#45c6e0",
      },
      { d: "M24 66q4-12 17-20M47 41l1-1", stroke: "#c9f4fb", width: 4 },
      cheeks(83, 29, "#8fe0ef"),
      { d: disc(98, 33, 7) + disc(21, 34, 4), fill: "#45c6e033", stroke: "#45c6e0", width: 1.6, motion: "rise" },
      { d: disc(87, 17, 3.5), fill: "#45c6e033", stroke: "#45c6e0", width: 1.4, motion: "spark" },
    ],
  },
  zappo: {
    skin: "#33305e",
    ink: "#1d2b08",
    idle: "jitter",
    eyes: { y: 65, gap: 15, size: 8, lids: 0.12 },
    brows: 3,
    mouth: { y: 88, size: 1.15 },
    body: [
      { d: "M70 3L48 24h11l-6 17 24-24H65z", fill: "#ffd91f", stroke: "#d9a400", width: 1.5, motion: "spark" },
      { d: "M32 56L6 36l8 24-7 3 22 16z", fill: "#7fbf1c", motion: "sway" },
      { d: "M88 56l26-20-8 24 7 3-22 16z", fill: "#7fbf1c", motion: "sway-back" },
      { d: "M60 35c24 0 38 12 38 32 0 22-22 46-38 46S22 89 22 67c0-20 14-32 38-32z", fill: "#a6e22e" },
      { d: "M22 60q18-10 38-1 20-9 38 1l-1 12q-20 12-37-1-17 13-37 1z", fill: "#33305e" },
    ],
  },
  sonno: {
    skin: "#ffd84d",
    ink: "#5e3503",
    idle: "breathe",
    eyes: { y: 56, gap: 13, size: 7.5, lids: 0.15 },
    brows: 2.2,
    mouth: { y: 75, size: 0.95 },
    body: [
      { d: spikes(12, 37, 54, 61), fill: "#ffa62b", stroke: "#ffa62b", width: 4, motion: "spin" },
      { d: disc(60, 61, 37), fill: "#ffc233" },
      { d: disc(59, 59.5, 35), fill: "#ffd84d" },
      cheeks(69, 23, "#ff9f5a"),
    ],
  },
};
