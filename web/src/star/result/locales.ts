import { type Translation, translator } from "../../lib/i18n";

const en = {
  mate: "{maker} mates {victim} with move {number}: {deed}.",
  "mate.by-you": "You mate {victim} with move {number}: {deed}.",
  "mate.of-you": "{maker} mates you with move {number}: {deed}.",
  "mate.uncovered": "The mate of {victim} is nobody's doing.",
  "mate.unhelped": "No move came to the rescue.",
  "check.too": "{pieces} gives check too.|{pieces} give check too.",
  check: "{pieces} gives the check.|{pieces} give check.",
  "check.wins": "By the inventor's rules, the army that gives check wins.",
  behind:
    "The winning army is {count} point behind in material.|The winning army is {count} points behind in material.",
  bare: "Move {number} leaves {victim} with only the king: {deed}.",
  "bare.of-you": "Move {number} leaves you with only the king: {deed}.",
  lapses: "{name} let three moves in a row lapse.",
  "material.limit": "The one round is played.|All {count} rounds are played.",
  "material.quiet": "For too long, nothing was taken and no pawn moved.",
  "material.peace": "For too long, nothing was taken.",
  "material.stuck": "No army could move.",
  "material.agreed": "The players agreed to stop.",
  lead: "The lead is {count} point: {most} to {next}.|The lead is {count} points: {most} to {next}.",
  level: "{names} have {most} points each.",
  "level.inventor": "By the inventor's rules, the first of them in turn order wins.",

  "out.mate": "mated",
  "out.bare-king": "bare king",
  "out.resignation": "left the game",
  "out.time": "out of time",
  lessons: "Lessons",
  puzzles: "Puzzles",
};

const de: Translation<typeof en> = {
  mate: "{maker} setzt {victim} mit Zug {number} matt: {deed}.",
  "mate.by-you": "Du setzt {victim} mit Zug {number} matt: {deed}.",
  "mate.of-you": "{maker} setzt dich mit Zug {number} matt: {deed}.",
  "mate.uncovered": "Das Matt von {victim} zählt für niemanden.",
  "mate.unhelped": "Kein Zug kam zu Hilfe.",
  "check.too": "{pieces} gibt ebenfalls Schach.|{pieces} geben ebenfalls Schach.",
  check: "{pieces} gibt das Schach.|{pieces} geben Schach.",
  "check.wins": "Nach den Regeln des Erfinders gewinnt das Heer, das Schach gibt.",
  behind:
    "Im Material liegt das siegreiche Heer {count} Punkt zurück.|Im Material liegt das siegreiche Heer {count} Punkte zurück.",
  bare: "Nach Zug {number} bleibt {victim} nur der König: {deed}.",
  "bare.of-you": "Nach Zug {number} bleibt dir nur der König: {deed}.",
  lapses: "{name} hat drei Züge in Folge verfallen lassen.",
  "material.limit": "Die eine Runde ist gespielt.|Alle {count} Runden sind gespielt.",
  "material.quiet": "Zu lange wurde nichts geschlagen und kein Bauer gezogen.",
  "material.peace": "Zu lange wurde nichts geschlagen.",
  "material.stuck": "Kein Heer konnte ziehen.",
  "material.agreed": "Die Spieler haben sich auf das Ende geeinigt.",
  lead: "Der Vorsprung: {count} Punkt, {most} zu {next}.|Der Vorsprung: {count} Punkte, {most} zu {next}.",
  level: "{names} haben je {most} Punkte.",
  "level.inventor": "Nach den Regeln des Erfinders gewinnt, wer in der Zugfolge zuerst kommt.",

  "out.mate": "matt",
  "out.bare-king": "blanker König",
  "out.resignation": "aufgegeben",
  "out.time": "Zeit abgelaufen",
  lessons: "Lektionen",
  puzzles: "Aufgaben",
};

export const t = translator(en, de);
