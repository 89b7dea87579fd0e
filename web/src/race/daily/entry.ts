/** The track of the day as the home page and a club show it. This belongs to the first download. */
import Icon from "@lucide/svelte/icons/flag";
import type { DailyEntry } from "../../table/games";
import { t } from "../locales/entry";
import { runs } from "./runs";

export const daily: DailyEntry = {
  path: "/race/daily",
  title: () => t("daily"),
  status(day) {
    const run = runs.value[day];
    if (!run) return { text: t("daily.open"), done: false };
    return { text: t("daily.best", { moves: run.moves, par: run.par }), done: true, medal: run.medal };
  },
  rule: () => t("daily.rule"),
  score: (moves) => t("daily.score", { moves }),
  Icon,
};
