/** The puzzle of the day as the home page and a club show it. This belongs to the first download. */
import Icon from "@lucide/svelte/icons/puzzle";
import { translator } from "../../lib/i18n";
import type { DailyEntry } from "../../table/games";
import { days, streakOn } from "./streak";

const t = translator(
  {
    title: "Puzzle of the day",
    open: "Can you find the move at the first try?",
    streak: "Solved yesterday. Make it two in a row.|{count} days in a row. Keep it going.",
    solved: "Solved today.|Solved on {count} days in a row.",
    shown: "A new one comes tomorrow.",
    rule: "Your first go counts. Each wrong move or hint is a slip.",
    flawless: "First try",
    slips: "One slip|{count} slips",
  },
  {
    title: "Aufgabe des Tages",
    open: "Findest du den Zug im ersten Versuch?",
    streak: "Gestern gelöst. Heute auch?|{count} Tage in Folge. Bleib dran.",
    solved: "Heute gelöst.|An {count} Tagen in Folge gelöst.",
    shown: "Morgen kommt eine neue.",
    rule: "Dein erster Anlauf zählt. Jeder falsche Zug und jeder Tipp ist ein Patzer.",
    flawless: "Auf Anhieb",
    slips: "Ein Patzer|{count} Patzer",
  },
);

export const daily: DailyEntry = {
  path: "/star/puzzles/daily",
  title: () => t("title"),
  status(day) {
    const { solved, shown } = days.value;
    const count = streakOn(day);
    const state = solved === day ? "solved" : shown === day ? "shown" : count ? "streak" : "open";
    return { text: t(state, { count }), done: state === "solved" };
  },
  rule: () => t("rule"),
  score: (count) => t(count ? "slips" : "flawless", { count }),
  Icon,
};
