import { translator } from "../../lib/i18n";

export const t = translator(
  {
    here: "This game is kept on this device.",
    take: "Take it to the server, to invite somebody",
    "take.hint": "It moves there with its clocks and deals. The chat is not kept.",
    "take.other": "Take it to a server, to invite somebody",
    "take.other.hint": "A copy opens there, with its clocks and deals, but without the chat.",
    address: "Address of a Zugwerk server",
    "address.bad": "That is no web address. It looks like zugwerk.example.org.",
    "too-long": "This game is too large for a link. Save it to a file, and load that on the server.",
    arrived: "The game is on the server now. Its menu has a link for spectators, and your seat one to pass it on.",
    "link.broken": "This link is cut off or damaged. Take the game to the server again.",
    bring: "Go on with a game from a device",
    "bring.text": "This link holds a whole game. Open it here, and it is yours on this server.",
    "bring.open": "Open the game",
  },
  {
    here: "Diese Partie liegt auf diesem Gerät.",
    take: "Auf den Server bringen, um einzuladen",
    "take.hint": "Sie zieht mit Uhren und Abmachungen um. Der Chat bleibt nicht erhalten.",
    "take.other": "Auf einen Server bringen, um einzuladen",
    "take.other.hint": "Dort öffnet sich eine Kopie mit Uhren und Abmachungen, aber ohne den Chat.",
    address: "Adresse eines Zugwerk-Servers",
    "address.bad": "Das ist keine Webadresse. Sie sieht aus wie zugwerk.example.org.",
    "too-long": "Diese Partie ist zu groß für einen Link. Speichere sie als Datei, und lade die auf dem Server.",
    arrived:
      "Die Partie ist jetzt auf dem Server. Im Menü gibt es einen Link für Zuschauer, an deinem Platz einen zum Weitergeben.",
    "link.broken": "Dieser Link ist abgeschnitten oder beschädigt. Bring die Partie noch einmal auf den Server.",
    bring: "Eine Partie von einem Gerät fortsetzen",
    "bring.text": "Dieser Link enthält eine ganze Partie. Öffne sie hier, dann gehört sie dir auf diesem Server.",
    "bring.open": "Partie öffnen",
  },
);
