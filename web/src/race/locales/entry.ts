/** The few words of the home page's card. They are apart because they belong to the first download. */
import { translator } from "../../lib/i18n";

export const t = translator(
  {
    tagline: "The vector race on squared paper. Your car keeps its momentum, so brake before the bend.",
    setup: "Set up",
    tracks: "Tracks",
    trial: "Time trial",
    learn: "Learn",
    daily: "Track of the day",
    "daily.open": "A new circuit. Can you drive it in par?",
    "daily.best": "Your best: {moves} moves. Par is {par}.",
    "daily.rule": "Your best run counts.",
    "daily.score": "{moves} moves",
  },
  {
    tagline: "Das Vektorrennen auf Karopapier. Dein Auto behält seinen Schwung, also bremse vor der Kurve.",
    setup: "Einrichten",
    tracks: "Strecken",
    trial: "Zeitfahren",
    learn: "Lernen",
    daily: "Strecke des Tages",
    "daily.open": "Ein neuer Rundkurs. Schaffst du ihn in Par?",
    "daily.best": "Deine Bestzeit: {moves} Züge. Par ist {par}.",
    "daily.rule": "Deine beste Fahrt zählt.",
    "daily.score": "{moves} Züge",
  },
);
