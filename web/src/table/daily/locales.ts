import { translator } from "../../lib/i18n";

export const t = translator(
  {
    ranking: "Club ranking",
    nobody: "Nobody has a result.",
    "gave-up": "Saw the solution",
    all: "Show all {count}",
  },
  {
    ranking: "Rangliste des Clubs",
    nobody: "Niemand hat ein Ergebnis.",
    "gave-up": "Lösung angesehen",
    all: "Alle {count} zeigen",
  },
);
