import type { Translation } from "../../../../lib/i18n";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  turn: "Der Stern",
  "turn.text":
    "Das Spielfeld ist ein Würfel aus 8 × 8 × 8 Feldern, so gefaltet, dass seine Ecken zu acht Spitzen werden. In den Spitzen starten die Heere. Deins ist blau.",
  "turn.task": "Zieh am Stern, um ihn zu drehen.",
  army: "Dein Heer",
  "army.text":
    "Ganz außen steht der König, davor neun Offiziere und zehn Bauern. Zoome mit dem Mausrad oder zwei Fingern; doppeltes Tippen zeigt wieder den ganzen Stern.",
  "army.task": "Tippe auf „Mein Heer“.",
  look: "Felder und Züge",
  "look.text":
    "Ein Feld heißt nach seiner Spitze und drei Abständen von dort, etwa S5·110. Züge musst du nie ausrechnen: Jede Figur zeigt ihre, eine gegnerische in Hellblau.",
  "look.task": "Tippe eine Figur des grünen Heeres an.",
  rook: "Der Turm",
  "rook.text":
    "Er zieht geradeaus durch die Flächen der Felder, in sechs Richtungen. Seine Linien biegen sich mit dem Stern und führen über die Kehlen in die drei Nachbarspitzen.",
  "rook.task": "Tippe den Turm an und schlage den rot umringten Springer.",
  bishop: "Der Läufer",
  "bishop.text":
    "Er gleitet über die Kanten der Felder, in zwölf Richtungen. Aus einer Spitze kommt er durch eine Mulde in die drei entfernteren Spitzen.",
  "bishop.task": "Schlage den Springer mit dem Läufer.",
  unicorn: "Das Einhorn",
  "unicorn.text":
    "Es gleitet über die Ecken der Felder, in acht Richtungen. So kommt es mitten durch den Stern in die Spitze gegenüber.",
  "unicorn.task": "Schlage den Springer mit dem Einhorn.",
  queen: "Die Dame",
  "queen.text":
    "Sie kann alles, was Turm, Läufer und Einhorn können: 26 Richtungen. Liegen Ziele dicht beieinander, wechselst du vor dem Zug mit den Pfeilen unter dem Stern.",
  "queen.task": "Schlage den Springer mit der Dame.",
  knight: "Der Springer",
  "knight.text": "Er springt zwei Felder in eine Richtung und eins zur Seite, auch über Figuren: bis zu 24 Ziele.",
  "knight.task": "Schlage den grünen Springer mit deinem.",
  pawn: "Der Bauer",
  "pawn.text":
    "Er geht ein Feld von der eigenen Spitze weg, in eine von drei Richtungen. Schlagen kann er nur schräg: über eine Kante, ebenfalls nach vorn.",
  "pawn.task": "Schlage den Springer mit dem Bauern.",
  promotion: "Eine neue Dame",
  "promotion.text":
    "Aus der Heimat darf ein Bauer zwei Felder gehen. In den drei äußersten Schichten einer anderen Spitze wird er zur Dame. Bei später Umwandlung zählt eine freie Nachbarspitze nicht.",
  "promotion.task": "Mach den Bauern zur Dame.",
  king: "Der König",
  "king.text":
    "Er geht einen Schritt in jede Richtung. Im Schach trägt er rote Zacken, und ein roter Pfeil kommt vom Angreifer. Ein König ohne Heer ist geschlagen.",
  "king.task": "Bring deinen König aus dem Schach.",
  wormhole: "Das Wurmloch",
  "wormhole.text":
    "Wird mit Wurmloch gespielt, dürfen Dame und Einhorn auf der Linie von einer Spitze zur Mitte dort in jede andere Spitze abbiegen.",
  "wormhole.task": "Schlage den Springer durch das Wurmloch.",
  mate: "Schachmatt",
  "mate.text":
    "Ein König im Schach ohne Ausweg ist matt. In seiner Spitze hat er nur sieben Fluchtfelder, und eine gedeckte Dame direkt vor ihm beherrscht sie alle.",
  "mate.task": "Setze den grünen König in einem Zug matt.",
  layers: "Den Überblick behalten",
  "layers.text":
    "„Fokus“ macht Unwichtiges blass, „Bereich“ hebt eine Spitze heraus, „Gefahren“ zeigt Angriffe, und „Ebenen“ legt den Würfel flach aus.",
  "layers.task": "Tippe auf „Ebenen“.",
  "race-start": "Drei Damen auf einmal",
  "race-start.text":
    "Drei deiner zehn Bauern stehen einen Doppelschritt vor den Nachbarspitzen. Jeder kann gleich mit seinem ersten Zug zur Dame werden, und drei grüne ebenso.",
  "race-start.task": "Hol dir mit dem ersten Zug eine Dame.",
  "race-safe": "Eine sichere Dame",
  "race-safe.text":
    "Eine neue Dame nützt nichts, wenn sie gleich geschlagen wird. Der grüne Turm bewacht zwei der drei Felder, auf denen deine Bauern umwandeln würden.",
  "race-safe.task": "Hol dir eine Dame, die nicht geschlagen werden kann.",
  "race-guard": "Den Bauern aufhalten",
  "race-guard.text": "Auch Grün ist im Rennen: Der Bauer auf S5·300 will auf S4·200 zur Dame werden.",
  "race-guard.task": "Bewache dieses Feld mit deinem Turm.",
  "race-late": "Späte Umwandlung",
  "race-late.text":
    "Bei später Umwandlung, wie in der Vorgabe „Familie“, zählt eine freie Nachbarspitze nicht. Ein Bauer muss eine fernere Spitze erreichen, und die Partie beginnt ruhiger.",
  "race-late.task": "Hol dir mit dem richtigen Bauern eine Dame.",
  "knight-fork": "Die Gabel",
  "knight-fork.text":
    "Wer zwei Figuren zugleich angreift, gewinnt eine davon. Der Springer ist dafür gemacht: Er greift bis zu 24 Felder an, auf dem flachen Brett nur acht.",
  "knight-fork.task": "Greife König und Turm mit einem Sprung an, dann schlage den Turm.",
  "unicorn-fork": "Gabel quer durch den Stern",
  "unicorn-fork.text":
    "Von der Mitte führen Linien in mehrere Spitzen. Auch zwei weit entfernte Figuren können in eine Gabel geraten.",
  "unicorn-fork.task": "Gabele König und Turm mit dem Einhorn, dann schlage den Turm.",
  pin: "Die Fesselung",
  "pin.text":
    "Eine Figur, die ihren König abschirmt, darf diese Linie nicht verlassen. Selbst eine Dame kann dann nicht fliehen.",
  "pin.task": "Fessle die Dame mit dem Turm und gewinne sie.",
  "pinned-guard": "Gefesselte Deckung",
  "pinned-guard.text":
    "Der grüne Springer scheint den Läufer zu decken. Doch dein Turm fesselt ihn an seinen König, also darf er nicht zurückschlagen.",
  "pinned-guard.task": "Gewinne eine Figur, ohne etwas zu geben.",
  skewer: "Der Spieß",
  "skewer.text":
    "Eine umgekehrte Fesselung: Der König steht vorn und muss ausweichen, und die Figur dahinter geht verloren.",
  "skewer.task": "Gib so Schach, dass du die Dame gewinnst.",
  discovery: "Der Abzugsangriff",
  "discovery.text":
    "Dein Springer steht zwischen deinem Einhorn und dem grünen König. Wohin er auch springt, es ist Schach. Er hat also einen Zug frei.",
  "discovery.task": "Greife mit dem Springer die Dame an, dann schlage sie.",
  "face-mate": "Die gedeckte Dame",
  "face-mate.text":
    "Ein König an einer Außenseite des Würfels hat 17 Felder um sich. Eine Dame direkt vor ihm beherrscht alle anderen, und ist sie gedeckt, kann er sie nicht schlagen.",
  "face-mate.task": "Setze in einem Zug matt.",
  "king-and-queen": "König und Dame",
  "king-and-queen.text":
    "Auch dein König kann die Dame decken. An einer Kante des Würfels hat der andere König elf Felder um sich, und eines davon berührt alle übrigen.",
  "king-and-queen.task": "Setze in einem Zug matt.",
  smothered: "Das erstickte Matt",
  "smothered.text":
    "Wie zu Beginn einer Partie ist dieser König von sieben eigenen Figuren eingemauert. Gegen ein Springerschach hilft kein Dazwischenziehen: Es ist matt, wenn niemand den Springer schlägt.",
  "smothered.task": "Setze mit dem Springer matt.",
  "mate-in-two": "Matt in zwei Zügen",
  "mate-in-two.text":
    "Dein Springer deckt S5·111, doch die Dame kommt nicht in einem Zug dorthin. Ein Schach bringt sie näher und lässt Grün keine Zeit.",
  "mate-in-two.task": "Gib Schach, dann setze matt.",
  "wormhole-block": "Schach um die Ecke",
  "wormhole-block.text":
    "Eine Speiche ist die Linie von einer Spitze zur Mitte. Dame und Einhorn können von einer Speiche in jede andere abbiegen und geben so auch Schach.",
  "wormhole-block.task": "Blocke das Schach mit deinem Springer.",
  "wormhole-fork": "Sieben Spitzen zugleich",
  "wormhole-fork.text": "Ein Einhorn, das eine freie Speiche betritt, blickt in alle sieben anderen Spitzen.",
  "wormhole-fork.task": "Gabele König und Turm, dann schlage den Turm.",
  "wormhole-mate": "Matt durchs Wurmloch",
  "wormhole-mate.text":
    "Das Feld direkt vor einem König in seiner Spitze liegt auf der Speiche. Mit Wurmloch ist es für eine Dame auf einer anderen Speiche oft nur ein Zug dorthin.",
  "wormhole-mate.task": "Setze in einem Zug matt.",
  "foreign-guard": "Fremde Deckung",
  "foreign-guard.text":
    "Ein König darf kein Feld betreten, das irgendein anderes Heer angreift. Der Turm von Lila deckt also deine Dame gegen den roten König, ob er will oder nicht.",
  "foreign-guard.task": "Setze Rot in einem Zug matt.",
  finish: "Ein fremdes Matt vollenden",
  "finish.text":
    "Lila hat Schach gegeben, und Rot könnte die Dame einfach schlagen. Doch vorher ziehst du, und ein Matt gewinnt, wer den letzten Zug dazu macht.",
  "finish.task": "Decke die Dame von Lila und gewinne.",
  "stop-mate": "Ihr Matt, deine Niederlage",
  "stop-mate.text":
    "Das erste Matt beendet die Partie für alle. Rot will Lila mit der Dame auf S4·111 mattsetzen, und dann hast auch du verloren.",
  "stop-mate.task": "Verhindere dieses Matt.",
  "must-help": "Du musst helfen",
  "must-help.text":
    "Mit Hilfspflicht wartet ein Matt. Wer vor dem Opfer zieht, muss es aufheben, wenn das geht, und das Brett bietet keinen anderen Zug an.",
  "must-help.task": "Rette den roten König.",
  "next-in-turn": "Niemand dazwischen",
  "next-in-turn.text":
    "Deine Dame könnte beide Könige mattsetzen. Doch gezogen wird Blau, Rot, Lila: Rot könnte Lila helfen, und für Rot zieht niemand rechtzeitig.",
  "next-in-turn.task": "Setze so matt, dass es gilt.",
  "no-help": "Außer Reichweite",
  "no-help.text":
    "Ein Matt gilt auch, wenn der Nächste nicht helfen kann. Beide Damen können nach S4·111, doch eine von ihnen hält den roten Turm fern.",
  "no-help.task": "Setze Lila so matt, dass Rot nicht helfen kann.",
};
