import { type Translation, translator } from "../../lib/i18n";

const en = {
  result: "Result",
  "reason.agreed": "By agreement.",
  "reason.time": "On time.",
  "reason.resignation": "By resignation.",
  fold: "Show less of the result",
  unfold: "Show the whole result",
  places: "Places",

  "first-win": "Your first win!",
  "first-win.against": "Your first win against {rivals}!",
  streak: "{count} wins in a row!",
  record: "Against {rivals}: {tally}",
  "tally.won": "{count} won",
  "tally.drawn": "{count} undecided",
  "tally.lost": "{count} lost",
  series: "Wins in your {count} games together: {tally}",

  rematch: "Rematch",
  "rematch.accept": "Join the rematch",
  "rematch.watch": "Watch the rematch",
  "rematch.no-seat": "No seat is reserved for you any more. Ask for a link.",
  review: "Review",
  "level.up": "Next level: {level}",
  "level.down": "Try the level {level}",
  "to-event": "To the standings",
  "to-club": "To the club",
  "trial.again": "Try again",
};

const de: Translation<typeof en> = {
  result: "Ergebnis",
  "reason.agreed": "Durch Einigung.",
  "reason.time": "Durch Zeitüberschreitung.",
  "reason.resignation": "Durch Aufgabe.",
  fold: "Weniger vom Ergebnis zeigen",
  unfold: "Das ganze Ergebnis zeigen",
  places: "Plätze",

  "first-win": "Dein erster Sieg!",
  "first-win.against": "Dein erster Sieg gegen {rivals}!",
  streak: "{count} Siege in Folge!",
  record: "Gegen {rivals}: {tally}",
  "tally.won": "{count} gewonnen",
  "tally.drawn": "{count} unentschieden",
  "tally.lost": "{count} verloren",
  series: "Siege in euren {count} gemeinsamen Partien: {tally}",

  rematch: "Revanche",
  "rematch.accept": "Zur Revanche",
  "rematch.watch": "Revanche ansehen",
  "rematch.no-seat": "Für dich ist kein Platz mehr reserviert. Bitte um einen Link.",
  review: "Auswertung",
  "level.up": "Nächste Stufe: {level}",
  "level.down": "Versuch die Stufe {level}",
  "to-event": "Zur Tabelle",
  "to-club": "Zum Club",
  "trial.again": "Noch einmal",
};

export const t = translator(en, de);
