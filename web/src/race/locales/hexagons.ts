/** The words that differ on hexagonal paper, each under the key of the one that it stands in for. See `tOn`. */
import type { Translation } from "../../lib/i18n";

export const en = {
  "hex:board": "The track {name}, on hexagonal paper",
  "hex:turn.choose": "Choose the framed main point, or a hexagon beside it.",
  "hex:reason.farther":
    "{name} and {other} both took {count} move. {name} got farther past the line: {more} hexagons to {less}.|{name} and {other} both took {count} moves. {name} got farther past the line: {more} hexagons to {less}.",
  "hex:help.paper":
    "The framed hexagon is the main point, and the six around it are its neighbours. The move (2, 1) goes two hexagons to the right and one up to the right. The pale band is your braking distance, and small dots are the points on the track.",
  "hex:help.keys":
    "Keys: the number pad but for 8 and 2, or S and the six letters that touch it. The same key again, or Enter, drives.",
  "hex:physics.scale":
    "A hexagon is {metres} m across, and a round is 1 s. So a car can accelerate by up to {most} m/s². Here x points right and y straight up, whereas a move's second number counts hexagons up to the right.",
  "hex:practice.x": "right →",
  "hex:practice.y": "up right ↗",
  "hex:rule.neighbours.8": "Six",
  "hex:rule.neighbours.8.hint": "A move goes to the main point or to any of the six hexagons around it.",
  "hex:rule.neighbours.4.hint": "A move goes to the main point, or one hexagon left, right, up right or down left.",
  "hex:rule.oil.four.hint": "A move that begins on oil can steer only left, right, up right or down left.",
  "hex:rule.off_track.rejoin.hint":
    "The car keeps its speed, and must come on within three hexagons behind where it left.",
  "hex:rule.off_track.skid.hint": "The car must brake, takes damage for each hexagon that it slides, and then rejoins.",
  "hex:rule.max_damage.hint": "A car that has slid more hexagons than this is out.",
  "hex:rule.metres": "A hexagon is",
  "hex:rule.metres.1.hint": "At one second a round, a move's length is its speed in m/s.",
  "hex:preset.physics.hint": "Four neighbours and 10 m a hexagon, with no collisions.",
  "hex:verdict.narrow": "The orange places are under two hexagons wide.",
  "hex:print.hint":
    "Print at 100\u00a0%, and the hexagons are 5\u00a0mm across. It takes one sheet.|Print at 100\u00a0%, and the hexagons are 5\u00a0mm across. It takes {count} sheets, which join edge to edge.",
  "hex:print.scale": "5 mm hexagons; cars stand in their centres",
  "hex:editor.needs.island": "Now draw the inner border, at least two hexagons from the outer.",
  "hex:tool.ruler.hint": "Tap corner after corner: the lines run in steps of 30° between the hexagons' centres.",
};

export const de: Translation<typeof en> = {
  "hex:board": "Die Strecke {name} auf Sechseckpapier",
  "hex:turn.choose": "Wähle den Hauptpunkt oder eine Wabe daneben.",
  "hex:reason.farther":
    "{name} und {other} brauchten je {count} Zug. {name} kam weiter über die Ziellinie: {more} zu {less} Waben.|{name} und {other} brauchten je {count} Züge. {name} kam weiter über die Ziellinie: {more} zu {less} Waben.",
  "hex:help.paper":
    "Die umrahmte Wabe ist der Hauptpunkt, die sechs um sie herum sind seine Nachbarn. Der Zug (2, 1) führt zwei Waben nach rechts und eine nach rechts oben. Das blasse Band ist dein Bremsweg, kleine Tupfen sind die Punkte auf der Strecke.",
  "hex:help.keys":
    "Tasten: der Ziffernblock ohne 8 und 2, oder S und die sechs Buchstaben, die daran grenzen. Dieselbe Taste noch einmal oder Enter fährt.",
  "hex:physics.scale":
    "Eine Wabe ist {metres} m breit, eine Spielrunde 1 s. Ein Auto beschleunigt also mit bis zu {most} m/s². Hier zeigt x nach rechts und y senkrecht nach oben, während die zweite Zahl eines Zuges die Waben nach rechts oben zählt.",
  "hex:practice.x": "rechts →",
  "hex:practice.y": "schräg ↗",
  "hex:rule.neighbours.8": "Sechs",
  "hex:rule.neighbours.8.hint": "Ein Zug führt zum Hauptpunkt oder zu einer der sechs Waben um ihn herum.",
  "hex:rule.neighbours.4.hint":
    "Ein Zug führt zum Hauptpunkt oder eine Wabe nach links, rechts, rechts oben oder links unten.",
  "hex:rule.oil.four.hint":
    "Auf einem Ölteppich lässt sich nur nach links, rechts, rechts oben oder links unten lenken.",
  "hex:rule.off_track.rejoin.hint":
    "Das Auto behält sein Tempo und muss höchstens drei Waben vor der Unfallstelle zurückkehren.",
  "hex:rule.off_track.skid.hint":
    "Das Auto muss bremsen, nimmt für jede geschlitterte Wabe Schaden und kehrt dann zurück.",
  "hex:rule.max_damage.hint": "Wer mehr Waben geschlittert ist, scheidet aus.",
  "hex:rule.metres": "Eine Wabe ist",
  "hex:rule.metres.1.hint": "Bei einer Sekunde pro Spielrunde ist die Länge eines Zuges sein Tempo in m/s.",
  "hex:preset.physics.hint": "Vier Nachbarn und 10 m pro Wabe, ohne Kollisionen.",
  "hex:verdict.narrow": "Die orangen Stellen sind schmaler als zwei Waben.",
  "hex:print.hint":
    "Bei 100\u00a0% gedruckt sind die Waben 5\u00a0mm breit. Es braucht ein Blatt.|Bei 100\u00a0% gedruckt sind die Waben 5\u00a0mm breit. Es braucht {count} Blätter, die Kante an Kante passen.",
  "hex:print.scale": "5-mm-Waben; die Autos stehen in deren Mitte",
  "hex:editor.needs.island": "Zeichne nun die innere Begrenzung, mindestens zwei Waben von der äußeren entfernt.",
  "hex:tool.ruler.hint": "Tippe Ecke für Ecke: Die Linien verlaufen in Schritten von 30° zwischen den Wabenmitten.",
};
