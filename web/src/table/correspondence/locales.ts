import { language, translator } from "../../lib/i18n";

export const t = translator(
  {
    next: "Next game",
    "next.waiting": "One more game waits.|{count} more games wait.",
    "next.none": "No other game waits for your move.",
    holiday: "Holiday",
    "holiday.text":
      "A holiday stops your clocks in all correspondence games, also in those that begin meanwhile. " +
      "Your opponents see until when. Live games go on.",
    "holiday.left": "You have {left} of {limit} days left. Every day begun counts, and comes back after a year.",
    "holiday.none": "This server has no holidays.",
    "holiday.length": "How long?",
    "holiday.days": "One day|{count} days",
    "holiday.until": "That is until {when}.",
    "holiday.begin": "Begin the holiday",
    "holiday.end": "End the holiday",
    "holiday.mine": "You are on holiday until {when}.",
    "holiday.mine.text":
      "Your correspondence clocks stand still, and you may still move. If you come back early, " +
      "you keep the days that have not begun.",
    "holiday.theirs": "{name} is on holiday until {when}.",
    "holiday.ended": "Welcome back. Your clocks run again.",
  },
  {
    next: "Nächste Partie",
    "next.waiting": "Noch eine Partie wartet.|Noch {count} Partien warten.",
    "next.none": "Keine andere Partie wartet auf deinen Zug.",
    holiday: "Urlaub",
    "holiday.text":
      "Im Urlaub stehen deine Uhren in allen Fernpartien, auch in denen, die erst beginnen. " +
      "Die anderen sehen, bis wann. Live-Partien laufen weiter.",
    "holiday.left":
      "Du hast noch {left} von {limit} Tagen. Jeder angefangene Tag zählt und kommt nach einem Jahr zurück.",
    "holiday.none": "Auf diesem Server gibt es keinen Urlaub.",
    "holiday.length": "Wie lange?",
    "holiday.days": "Ein Tag|{count} Tage",
    "holiday.until": "Das reicht bis {when}.",
    "holiday.begin": "Urlaub beginnen",
    "holiday.end": "Urlaub beenden",
    "holiday.mine": "Du bist im Urlaub bis {when}.",
    "holiday.mine.text":
      "Deine Uhren in Fernpartien stehen, ziehen darfst du trotzdem. Kommst du früher zurück, " +
      "behältst du die Tage, die noch nicht angefangen haben.",
    "holiday.theirs": "{name} ist im Urlaub bis {when}.",
    "holiday.ended": "Willkommen zurück. Deine Uhren laufen wieder.",
  },
);

/** A time in the coming weeks, given in milliseconds since 1970. */
export function when(time: number): string {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return new Date(time).toLocaleString(language.value, parts);
}
