import type { GameEntry } from "../table/games";
import Art from "./Art.svelte";
import { daily } from "./daily/entry";
import { t } from "./locales/entry";
import { quickStart } from "./setup/quick-start";

export const entry: GameEntry = {
  id: "race",
  title: "Racetrack",
  tagline: () => t("tagline"),
  Art,
  quickStart,
  links: () => [
    { path: "/new/race", label: t("setup") },
    { path: "/race/tracks", label: t("tracks") },
    { path: "/new/race?alone=1", label: t("trial") },
    { path: "/race/learn", label: t("learn") },
  ],
  daily,
  routes: {
    "/race/daily": () => import("./daily/DailyPage.svelte"),
    "/race/tracks": () => import("./tracks/Gallery.svelte"),
    "/race/track": () => import("./tracks/TrackPage.svelte"),
    "/race/print": () => import("./tracks/PrintPage.svelte"),
    "/race/editor": () => import("./editor/EditorPage.svelte"),
    "/race/learn": () => import("./learn/Lesson.svelte"),
    "/race/coach/:id": () => import("./coach/CoachPage.svelte"),
  },
  formats: async () => (await import("./setup/formats")).describeFormat,
  board: async () => (await import("./ui")).ui,
};
