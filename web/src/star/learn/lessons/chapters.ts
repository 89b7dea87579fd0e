/** The chapters, and how far this device has got. Python has each lesson's position, and judges its moves. */
import { Stored } from "../../../lib/stored.svelte";
import type { Viewpoint } from "../../display/viewpoint.svelte";
import { CHAPTERS, type Kind, type Theme } from "../../model/types";

export type Chapter = keyof typeof CHAPTERS;
export type Lesson = (typeof CHAPTERS)[Chapter][number];

export const CHAPTER_NAMES = Object.keys(CHAPTERS) as Chapter[];

/** The piece that stands for a chapter, and the puzzles that practise it. */
export const ABOUT: Record<Chapter, { kind: Kind; themes: Theme[] }> = {
  moves: { kind: "R", themes: ["hanging-piece"] },
  race: { kind: "P", themes: ["promotion"] },
  tactics: { kind: "N", themes: ["fork", "pin"] },
  mates: { kind: "Q", themes: ["mate-in-1", "mate-in-2"] },
  wormhole: { kind: "U", themes: ["wormhole"] },
  "third-player": { kind: "B", themes: ["third-player"] },
  "help-duty": { kind: "K", themes: ["help-duty"] },
};

/** For the tasks that take a way of looking at the star: whether it has been tried. */
export const LOOKS: Partial<Record<Lesson, (viewpoint: Viewpoint) => boolean>> = {
  turn: (viewpoint) => viewpoint.turned,
  army: (viewpoint) => viewpoint.camera.tip !== null,
  layers: (viewpoint) => viewpoint.layout !== "star",
};

const solved = new Stored<Lesson[]>("star.lessons", []);

export function markSolved(lesson: Lesson): void {
  if (!solved.value.includes(lesson)) solved.value = [...solved.value, lesson];
}

export function progressIn(chapter: Chapter): { done: number; steps: number; firstOpen: number } {
  const states = CHAPTERS[chapter].map((lesson) => solved.value.includes(lesson));
  return { done: states.filter(Boolean).length, steps: states.length, firstOpen: states.indexOf(false) };
}

/** Without a `step`, counted from 1, the chapter opens at its first unsolved lesson. */
export function chapterPath(chapter: Chapter, step?: number): string {
  return `/star/learn${chapter === "moves" ? "" : `/${chapter}`}${step ? `?step=${step}` : ""}`;
}
