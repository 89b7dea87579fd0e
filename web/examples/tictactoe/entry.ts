import { translator } from "../lib/i18n";
import type { GameEntry } from "../table/games";

const t = translator({ tagline: "Three in a row wins." }, { tagline: "Drei in einer Reihe gewinnen." });

export const entry: GameEntry = {
  id: "tictactoe",
  title: "Tic-tac-toe",
  tagline: () => t("tagline"),
  board: async () => (await import("./ui")).ui,
};
