/** The words of the introduction and the coach. */
import type { Translation } from "../../lib/i18n";

export const en = {
  "learn.progress": "Progress",
  "learn.start": "Take your place",
  "learn.start.text":
    "Cars stand on the points where the lines cross. Tap one of the green start points, then tap it again.",
  "learn.first": "Pull away",
  "learn.first.text":
    "From rest you may go to any of the eight points around you. Drive one square to the right: one tap aims, the second drives.",
  "learn.main": "The main point",
  "learn.main.text":
    "Your car keeps its momentum. Repeating your last move leads to the framed main point. Go one point beyond it to speed up.",
  "learn.faster": "Faster",
  "learn.faster.text":
    "Two squares a move! You may always choose the main point or one of its neighbours. Speed up once more.",
  "learn.braking": "Braking takes room",
  "learn.braking.text":
    "You can only slow down by one square a move. The pale band shows how far you need to stop. Keep its end short of the wall.",
  "learn.bend": "The bend",
  "learn.bend.text":
    "Brake and steer at once: choose the point above and to the left of the main point. A red cross would leave the track.",
  "learn.finish": "To the flag",
  "learn.finish.text": "Now go for it. Reach the chequered line, and keep the whole move on the track.",
  "learn.done": "Finished!",
  "learn.done.text":
    "That took {moves} moves, and you know all you need. In a race, players take turns, and no move may hit another car.",
  "learn.par": "The fewest possible here: {count}.",
  "learn.origin": "Nobody knows who invented Racetrack. Martin Gardner first put it into print, in 1973.",
  "learn.crashed": "Too fast",
  "learn.crashed.text":
    "Every point within reach is off the track. That happens to everybody: go back and brake earlier.",
  "learn.back": "Two moves back",
  "learn.race": "Race the computer",
  "learn.again": "Once more",

  coach: "Coach",
  "coach.competing": "The coach speaks once the time trial is over.",
  "coach.running": "The coach speaks once the race is over.",
  "coach.thinking": "The coach goes through your race …",
  "coach.finished": "{count} move; par is {par}.|{count} moves; par is {par}.",
  "coach.unfinished":
    "Not at the finish after {count} move; par is {par}.|Not at the finish after {count} moves; par is {par}.",
  "coach.legend": "The red moves cost time, and the green line is the better way.",
  "coach.flawless": "Not one move lost a turn.",
  "coach.mistakes": "Where time was lost",
  "coach.move": "Move {move}",
  "coach.grid": "Start",
  "coach.lost": "cost {count} move|cost {count} moves",
  "coach.fatal": "cost the race",
  "coach.cause.start": "Another start point was quicker.",
  "coach.cause.line": "{better} was quicker than {played}.",
  "coach.cause.crash": "With {played} the car could not stay on the track. {better} was right.",
  "coach.cause.traffic": "Another car was in the way of anything better.",
  "coach.retry": "Retry from here",

  "retry.title": "Again from move {move}",
  "retry.title.start": "Again from the start",
  "retry.task":
    "You have the track to yourself. The finish is {count} move away.|You have the track to yourself. The finish is {count} moves away.",
  "retry.out": "That did not reach the finish. Take a few moves back.",
  "retry.perfect": "Perfect: {count} moves in all. There is no quicker way from there.",
  "retry.finished": "{count} moves in all. From there it can be done in {best}.",
  "retry.guide": "Show the better line",
  "retry.close": "Back to the coach",
};

export const de: Translation<typeof en> = {
  "learn.progress": "Fortschritt",
  "learn.start": "Auf die Plätze",
  "learn.start.text":
    "Autos stehen auf den Gitterpunkten. Tippe einen der grünen Startpunkte an, und dann noch einmal.",
  "learn.first": "Anfahren",
  "learn.first.text":
    "Aus dem Stand darfst du zu jedem der acht Nachbarn. Fahre ein Kästchen nach rechts: Das erste Tippen zielt, das zweite fährt.",
  "learn.main": "Der Hauptpunkt",
  "learn.main.text":
    "Dein Auto behält seinen Schwung. Wiederholst du den letzten Zug, kommst du zum umrahmten Hauptpunkt. Fahre einen Punkt weiter, um zu beschleunigen.",
  "learn.faster": "Schneller",
  "learn.faster.text":
    "Zwei Kästchen pro Zug! Du darfst immer den Hauptpunkt oder einen seiner Nachbarn wählen. Gib noch einmal Gas.",
  "learn.braking": "Bremsen braucht Platz",
  "learn.braking.text":
    "Du wirst pro Zug nur ein Kästchen langsamer. Das blasse Band zeigt deinen Bremsweg. Sein Ende sollte vor dem Rand liegen.",
  "learn.bend": "Die Kurve",
  "learn.bend.text":
    "Bremse und lenke zugleich: Wähle den Punkt links über dem Hauptpunkt. Ein rotes Kreuz führt von der Strecke.",
  "learn.finish": "Ins Ziel",
  "learn.finish.text": "Jetzt gib Gas. Erreiche die karierte Linie, und bleibe mit dem ganzen Zug auf der Strecke.",
  "learn.done": "Im Ziel!",
  "learn.done.text":
    "Das waren {moves} Züge, und du weißt alles Nötige. Im Rennen zieht ihr abwechselnd, und kein Zug darf ein anderes Auto treffen.",
  "learn.par": "Bestenfalls geht es hier in {count}.",
  "learn.origin": "Wer Racetrack erfunden hat, weiß niemand. Martin Gardner hat es 1973 als Erster veröffentlicht.",
  "learn.crashed": "Zu schnell",
  "learn.crashed.text":
    "Alle erreichbaren Punkte liegen neben der Strecke. Das passiert jedem: Geh zurück und bremse früher.",
  "learn.back": "Zwei Züge zurück",
  "learn.race": "Gegen den Computer fahren",
  "learn.again": "Noch einmal",

  coach: "Trainer",
  "coach.competing": "Der Trainer meldet sich, wenn das Zeitfahren vorbei ist.",
  "coach.running": "Der Trainer spricht erst nach dem Rennen.",
  "coach.thinking": "Der Trainer geht dein Rennen durch …",
  "coach.finished": "{count} Zug; Par ist {par}.|{count} Züge; Par ist {par}.",
  "coach.unfinished": "Nach {count} Zug nicht im Ziel; Par ist {par}.|Nach {count} Zügen nicht im Ziel; Par ist {par}.",
  "coach.legend": "Die roten Züge haben Zeit gekostet, die grüne Linie ist der bessere Weg.",
  "coach.flawless": "Kein einziger Zug hat Zeit gekostet.",
  "coach.mistakes": "Wo Zeit verloren ging",
  "coach.move": "Zug {move}",
  "coach.grid": "Start",
  "coach.lost": "kostete {count} Zug|kostete {count} Züge",
  "coach.fatal": "kostete das Rennen",
  "coach.cause.start": "Ein anderer Startpunkt war schneller.",
  "coach.cause.line": "{better} war schneller als {played}.",
  "coach.cause.crash": "Mit {played} war das Auto nicht auf der Strecke zu halten. Richtig war {better}.",
  "coach.cause.traffic": "Ein anderes Auto stand jeder besseren Wahl im Weg.",
  "coach.retry": "Ab hier noch einmal",

  "retry.title": "Noch einmal ab Zug {move}",
  "retry.title.start": "Noch einmal vom Start",
  "retry.task":
    "Du hast die Strecke für dich. Das Ziel ist {count} Zug entfernt.|Du hast die Strecke für dich. Das Ziel ist {count} Züge entfernt.",
  "retry.out": "Das hat nicht ins Ziel geführt. Nimm ein paar Züge zurück.",
  "retry.perfect": "Perfekt: insgesamt {count} Züge. Schneller geht es von dort nicht.",
  "retry.finished": "Insgesamt {count} Züge. Von dort geht es in {best}.",
  "retry.guide": "Bessere Linie zeigen",
  "retry.close": "Zurück zum Trainer",
};
