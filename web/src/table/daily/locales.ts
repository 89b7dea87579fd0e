import { translator } from "../../lib/i18n";

export const t = translator(
  {
    ranking: "Club ranking",
    nobody: "Nobody has a result.",
    "gave-up": "Gave up",
    all: "Show all {count}",
    dailies: "Rankings of the day",
    today: "Today",
    yesterday: "Yesterday",
    earlier: "The day before",
    later: "The day after",
    play: "Play",
  },
  {
    ranking: "Rangliste des Clubs",
    nobody: "Niemand hat ein Ergebnis.",
    "gave-up": "Aufgegeben",
    all: "Alle {count} zeigen",
    dailies: "Ranglisten des Tages",
    today: "Heute",
    yesterday: "Gestern",
    earlier: "Der Tag davor",
    later: "Der Tag danach",
    play: "Spielen",
  },
);
