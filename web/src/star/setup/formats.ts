/** The lobby's words for the `formats` in `games/star/game.py`. */
import { translator } from "../../lib/i18n";

export const describeFormat = translator(
  { quick: "20 rounds", long: "Whole game", days: "Whole game" },
  { quick: "20 Runden", long: "Ganze Partie", days: "Ganze Partie" },
);
