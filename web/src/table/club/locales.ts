import { type Translation, translator } from "../../lib/i18n";

const en = {
  place: "Round {round}, table {number}",
  track: "Track {round}",
  club: "Club game",
  rated: "Rated",
  "rated.change": "Your rating: {change}",
  "unrated.friendly": "Not rated",
  "unrated.position": "Not rated: set position",
  "unrated.alone": "Not rated: fewer than two members played",
  "unrated.takeback": "Not rated: a move was taken back",
  "unrated.stand-in": "Not rated: a computer stepped in",
  "unrated.seat": "Not rated: a seat changed hands",
  corrected: "An organiser has corrected this result.",
  "corrected.place": "You now have place {place}.",
  absent: "An organiser has marked you absent, so this game gives you no points.",
  "enter-again": "Take part again",
  "to-seat": "To your seat",
  "next-round": "When the next round is paired, this page takes you to your seat.",
  "sitting-out": "You are not entered for the next round.",
  "trial-over": "The trial is over, and this run does not count.",
};

const de: Translation<typeof en> = {
  place: "Runde {round}, Tisch {number}",
  track: "Strecke {round}",
  club: "Clubpartie",
  rated: "Gewertet",
  "rated.change": "Deine Wertung: {change}",
  "unrated.friendly": "Nicht gewertet",
  "unrated.position": "Nicht gewertet: vorgegebene Stellung",
  "unrated.alone": "Nicht gewertet: weniger als zwei Mitglieder haben gespielt",
  "unrated.takeback": "Nicht gewertet: ein Zug wurde zurückgenommen",
  "unrated.stand-in": "Nicht gewertet: ein Computer ist eingesprungen",
  "unrated.seat": "Nicht gewertet: ein Platz wurde weitergegeben",
  corrected: "Die Clubleitung hat dieses Ergebnis korrigiert.",
  "corrected.place": "Du hast jetzt Platz {place}.",
  absent: "Die Clubleitung hat dich als nicht erschienen eingetragen. Diese Partie bringt dir keine Punkte.",
  "enter-again": "Wieder teilnehmen",
  "to-seat": "Zu deinem Platz",
  "next-round": "Sobald die nächste Runde ausgelost ist, bringt dich diese Seite an deinen Platz.",
  "sitting-out": "Für die nächste Runde bist du nicht gemeldet.",
  "trial-over": "Das Zeitfahren ist vorbei, und diese Fahrt zählt nicht.",
};

export const t = translator(en, de);

/** A change of rating, with its sign. */
export const signed = (change: number): string => `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
