import { translator } from "../lib/i18n";
import { openTable } from "../table/create";
import type { GameEntry } from "../table/games";
import Art from "./Art.svelte";
import { daily } from "./puzzles/daily";

const t = translator(
  {
    tagline: "Chess in three dimensions for two to eight armies, in the tips of a glass star.",
    setUp: "Set up",
    learn: "Learn",
    puzzles: "Puzzles",
    analyse: "Analyse",
  },
  {
    tagline: "Raumschach für zwei bis acht Heere, in den Spitzen eines gläsernen Sterns.",
    setUp: "Einrichten",
    learn: "Lernen",
    puzzles: "Aufgaben",
    analyse: "Analyse",
  },
);

const chapterPage = () => import("./learn/lessons/ChapterPage.svelte");

export const entry: GameEntry = {
  id: "star",
  title: "Sternschach",
  tagline: () => t("tagline"),
  Art,
  quickStart: () =>
    openTable("star", { options: { hints: true }, seats: [{ kind: "local" }, { kind: "bot", level: "easy" }] }),
  links: () => [
    { path: "/new/star", label: t("setUp") },
    { path: "/star/lessons", label: t("learn") },
    { path: "/star/puzzles", label: t("puzzles") },
    { path: "/star/analysis", label: t("analyse") },
  ],
  daily,
  routes: {
    "/star/lessons": () => import("./learn/lessons/LessonsPage.svelte"),
    "/star/learn": chapterPage,
    "/star/learn/:chapter": chapterPage,
    "/star/puzzles": () => import("./learn/puzzles/PuzzlesPage.svelte"),
    "/star/puzzles/daily": () => import("./learn/puzzles/DailyPage.svelte"),
    "/star/puzzles/own": () => import("./learn/puzzles/OwnPage.svelte"),
    "/star/analysis": () => import("./analysis/Analysis.svelte"),
  },
  formats: async () => (await import("./setup/formats")).describeFormat,
  board: async () => (await import("./ui")).ui,
};
