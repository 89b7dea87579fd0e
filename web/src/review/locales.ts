import { type Translation, translator } from "../lib/i18n";

const en = {
  review: "Review",
  table: "To the table",
  working: "The computer is going through the game …",
  "working.hint": "It carries on if you leave this page.",
  move: "Move {number}",
  more: "{count} more",
  print: "Print",

  "chart.slider": "The move to show on the board",

  moments: "Key moments",
  "moments.none": "No single move stands out. Drag across the chart to go through the game.",
  "turning-point": "Turning point",
  blunder: "Blunder",

  stage: "Board",
  "stage.show": "What to show",
  "stage.before": "Before",
  "stage.played": "Played",
  "stage.better": "Better",
  "stage.start": "The start",
  "stage.move": "Move {number}: {move}",
  "stage.instead": "Better: {move}",
  "stage.open": "Open at the table",

  figures: "In figures",
  "figures.player": "Player",
  "figures.sound": "Sound moves",
  "figures.blunders": "Blunders",
  "figures.attacks": "Attacks",

  psychology: "Psychology",
  "psychology.none":
    "No sign of revenge, nerves or silent alliances that chance would not explain. Longer games give away more.",
  promises: "Said and done",
  odds: "By chance, that happens about once in {odds} games.",
  "odds.beyond": "By chance, that happens less than once in {odds} games.",
  revenge: "Revenge",
  hesitant: "Hesitant after a loss",
  hasty: "Hasty after a loss",
  rattled: "Rattled by a loss",
  "silent-alliance": "A silent alliance",
  "word-broken": "A broken word",
  "word-kept": "As good as their word",
  "word-acted": "Words into deeds",
  "word-empty": "Empty words",

  report: "Report",
  "report.ask": "Ask for an AI report",
  "report.author": "Whose report",
  "report.model": "AI report",
  "report.plain": "Plain report",
  "report.running": "The language model is writing. That can take a minute or two.",
  "report.slow": "The language model took too long.",
  "report.unreachable": "The language model cannot be reached.",
  "report.refused": "The language model's server refused the request.",
  "report.nonsense": "The language model wrote nothing that could be used.",
  "report.stays": "Here is the plain report.",
  "report.byZugwerk": "Put together by Zugwerk from the game's record, with no language model.",
  "report.byModel":
    "The sentences in italics are by the language model “{model}”, and may be wrong. All others come from the game's record.",
  "report.remark": "The language model's own words",
  "report.struck":
    "One of its sentences claimed a fact and was left out.|{count} of its sentences claimed facts and were left out.",

  "error.review-failed": "The review could not be made. Try again in a moment.",
  "error.no-model": "This server has no language model.",
  "error.no-review": "The review has to be ready first.",
};

const de: Translation<typeof en> = {
  review: "Auswertung",
  table: "Zum Tisch",
  working: "Der Computer geht die Partie durch …",
  "working.hint": "Er macht weiter, auch wenn du diese Seite verlässt.",
  move: "Zug {number}",
  more: "{count} weitere",
  print: "Drucken",

  "chart.slider": "Der Zug, den das Brett zeigt",

  moments: "Schlüsselmomente",
  "moments.none": "Kein einzelner Zug ragt heraus. Zieh über das Diagramm, um die Partie durchzugehen.",
  "turning-point": "Wendepunkt",
  blunder: "Grober Fehler",

  stage: "Brett",
  "stage.show": "Was gezeigt wird",
  "stage.before": "Vorher",
  "stage.played": "Gespielt",
  "stage.better": "Besser",
  "stage.start": "Der Anfang",
  "stage.move": "Zug {number}: {move}",
  "stage.instead": "Besser: {move}",
  "stage.open": "Am Tisch öffnen",

  figures: "In Zahlen",
  "figures.player": "Spieler",
  "figures.sound": "Solide Züge",
  "figures.blunders": "Grobe Fehler",
  "figures.attacks": "Angriffe",

  psychology: "Psychologische Auswertung",
  "psychology.none":
    "Keine Spur von Rache, Nervosität oder stillen Bündnissen, die der Zufall nicht erklären würde. Längere Partien verraten mehr.",
  promises: "Gesagt und getan",
  odds: "Zufällig passiert das etwa in einer von {odds} Partien.",
  "odds.beyond": "Zufällig passiert das seltener als in einer von {odds} Partien.",
  revenge: "Rache",
  hesitant: "Zögern nach Verlusten",
  hasty: "Hast nach Verlusten",
  rattled: "Nervosität nach Verlusten",
  "silent-alliance": "Ein stilles Bündnis",
  "word-broken": "Wortbruch",
  "word-kept": "Wort gehalten",
  "word-acted": "Gesagt, getan",
  "word-empty": "Leere Worte",

  report: "Bericht",
  "report.ask": "KI-Bericht anfordern",
  "report.author": "Wessen Bericht",
  "report.model": "KI-Bericht",
  "report.plain": "Einfacher Bericht",
  "report.running": "Das Sprachmodell schreibt. Das kann ein, zwei Minuten dauern.",
  "report.slow": "Das Sprachmodell hat zu lange gebraucht.",
  "report.unreachable": "Das Sprachmodell ist nicht erreichbar.",
  "report.refused": "Der Server des Sprachmodells hat die Anfrage abgelehnt.",
  "report.nonsense": "Das Sprachmodell hat nichts Brauchbares geschrieben.",
  "report.stays": "Hier ist der einfache Bericht.",
  "report.byZugwerk": "Von Zugwerk aus dem Verlauf der Partie zusammengestellt, ohne Sprachmodell.",
  "report.byModel":
    "Die kursiven Sätze sind vom Sprachmodell „{model}“ und können falsch sein. Alle anderen stammen aus dem Verlauf der Partie.",
  "report.remark": "Eigene Worte des Sprachmodells",
  "report.struck":
    "Einer seiner Sätze behauptete eine Tatsache und fehlt.|{count} seiner Sätze behaupteten Tatsachen und fehlen.",

  "error.review-failed": "Die Auswertung ließ sich nicht erstellen. Versuch es gleich noch einmal.",
  "error.no-model": "Dieser Server hat kein Sprachmodell.",
  "error.no-review": "Zuerst muss die Auswertung fertig sein.",
};

export const t = translator(en, de);
