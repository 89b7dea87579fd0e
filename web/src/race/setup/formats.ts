/** The lobby's words for the `formats` in `games/race/game.py`. */
import { translator } from "../../lib/i18n";

export const describeFormat = translator(
  { quick: "Short track", long: "Long track", days: "Short track" },
  { quick: "Kurze Strecke", long: "Lange Strecke", days: "Kurze Strecke" },
);
