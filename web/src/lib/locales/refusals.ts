import { lookUp, type Params } from "../i18n";

/** The server's refusals in German, by their codes. English readers get the server's own words. */
export const refusals: Record<string, string> = {
  "already-out": "Du bist schon ausgeschieden.",
  "bad-audio": "Die Aufnahme ist zu lang oder beschädigt.",
  "bad-field": "Die Angabe „{field}“ ist ungültig.",
  "bad-input": "Mit dieser Eingabe kann der Server nichts anfangen.",
  "bad-message": "Der Server versteht diese Nachricht nicht. Lade die Seite neu.",
  "bad-order": "Die Reihenfolge muss jeden Platz einmal nennen.",
  "bad-request": "Der Server versteht diese Anfrage nicht, oder sie ist zu groß.",
  "bot-game": "{name} spielt dieses Spiel nicht.",
  "bot-seat": "Der Platz eines Computers hat keinen Link.",
  "challenge-open": "{name} hat auf deine letzte Herausforderung noch nicht geantwortet.",
  "colour-taken": "Diese Farbe hat schon jemand anderes.",
  "daily-closed": "Ergebnisse zählen ab dem Beginn ihres Tages, {days} Tage lang.",
  "daily-no-club": "Ergebnisse werden nur für Mitglieder eines Clubs gespeichert.",
  "daily-unsolved": "Diese Züge lösen die Aufgabe jenes Tages nicht.",
  "device-damaged": "Die gespeicherte Partie ist beschädigt.",
  "device-newer": "Ein neueres Zugwerk hat diese Partie gespeichert. Lade die Seite neu, um es zu bekommen.",
  "device-no-table": "Diese Partie ist nicht auf diesem Gerät, oder sie wurde gelöscht.",
  "draw-declined": "Der Computer liegt vorn und lehnt das Remis ab.",
  "game-over": "Die Partie ist zu Ende.",
  "holiday-used": "Du hast noch {left} von {limit} Urlaubstagen. Jeder kommt nach einem Jahr zurück.",
  "illegal-action": "Dieser Zug ist nicht erlaubt.",
  "invitation-used": "Diese Einladung ist verbraucht oder ungültig. Bitte den Gastgeber um einen neuen Link.",
  "key-used": "Dieser Zug wurde schon anders gesendet. Lade die Seite neu.",
  "left-lobby": "Diese Person hat die Lobby verlassen.",
  "lobby-busy": "In der Lobby ist gerade zu viel los. Versuche es noch einmal.",
  "many-challenges": "Du hast schon {limit} offene Herausforderungen. Ziehe erst eine zurück.",
  "many-offers": "Du hast schon {limit} Angebote in der Lobby. Ziehe erst eines zurück.",
  "many-sockets": "Zu viele Seiten sind offen. Schließe einige.",
  "many-tables": "Du hast schon {limit} offene Partien. Beende oder lösche erst eine.",
  "much-challenged": "Auf {name} warten schon zu viele Herausforderungen.",
  "no-computer": "Dieses Spiel kann kein Computer spielen. Gib den Platz einem Menschen.",
  "no-entry": "Diesen Zug gibt es nicht.",
  "no-proposal": "Es ist kein Vorschlag mehr offen.",
  "no-seat": "Diesen Platz gibt es nicht.",
  "no-speech": "Dieser Server hat dafür kein Modell. Der Betreiber kann „zugwerk speech install“ ausführen.",
  "no-takeback": "Es gibt keinen Zug von dir, der sich zurücknehmen lässt.",
  "no-token": "Dieses Gerät ist nicht angemeldet. Öffne die Startseite.",
  "no-tool": "Das kann dieser Server nicht. Lade die Seite neu.",
  "no-translation": "Das kann dieser Server nicht übersetzen.",
  "not-host": "Das kann nur der Gastgeber.",
  "not-operator": "Das kann nur der Betreiber. Öffne den Link, den der Server beim Start anzeigt.",
  "not-over": "Die Partie ist noch nicht zu Ende.",
  "not-started": "Die Partie beginnt, wenn alle Plätze besetzt sind.",
  "not-vanished": "Der Computer springt nur für jemanden ein, der schon eine Weile weg ist.",
  "not-your-message": "Das ist nicht deine Nachricht.",
  "not-your-seat": "Das kann nur, wer auf diesem Platz noch mitspielt.",
  "not-your-turn": "Du bist nicht am Zug.",
  "nothing-to-offer": "Ein Tisch in der Lobby braucht einen freien Platz.",
  "own-challenge": "Du kannst dich nicht selbst herausfordern.",
  "own-invitation": "Als Gastgeber kannst du keinen fremden Platz übernehmen. Schicke den Link weiter.",
  paused: "Der Gastgeber hat die Partie pausiert.",
  private: "Dieser Tisch ist privat. Du brauchst eine Einladung.",
  "proposal-open": "Ein anderer Vorschlag ist noch offen. Beantworte ihn zuerst oder ziehe ihn zurück.",
  "public-pause": "Eine Partie aus der Lobby lässt sich nicht pausieren.",
  "public-reissue": "In einer Partie aus der Lobby kann nur der Spieler selbst seinen Platz weitergeben.",
  "push-refused": "Der Server kann diesem Gerät keine Benachrichtigungen schicken.",
  "save-bad-action": "Die Datei ist beschädigt oder verändert: Aktion {number} ({action}) stimmt nicht.",
  "save-damaged": "Die Datei ist beschädigt oder verändert: „{field}“ stimmt nicht.",
  "save-revision": "Diese Datei stammt von einem neueren Zugwerk. Aktualisiere Zugwerk, um sie zu öffnen.",
  "save-unreadable": "Die Datei ist abgeschnitten oder keine gespeicherte Partie.",
  "seat-count": "Mit so vielen Spielern geht dieses Spiel nicht.",
  "shared-table": "Diese Partie gehört auch den anderen. Gib auf, um sie zu verlassen.",
  stale: "Die Partie ist inzwischen weitergegangen.",
  started: "Die Partie hat begonnen. Ein Platz lässt sich jetzt nur noch mit einem neuen Link weitergeben.",
  storage: "Der Server erreicht seinen Speicher nicht, oder der ist voll. Versuche es gleich noch einmal.",
  "table-full": "An diesem Tisch sind alle Plätze besetzt.",
  "too-fast": "Das war zu viel auf einmal. Versuche es in {seconds} s noch einmal.",
  "too-long": "Der Computer hat zu lange gebraucht und aufgehört.",
  "transfer-expired": "Dieser Link ist verbraucht oder abgelaufen. Erzeuge einen neuen.",
  "trial-open": "Solange das Zeitfahren läuft, wird eine Fahrt weder gelöscht noch ausgewertet.",
  "trial-proposal": "Im Zeitfahren zählt jeder Zug. Beginne lieber eine neue Fahrt.",
  "trial-run": "Eine Fahrt im Zeitfahren bleibt bei dem, der sie begonnen hat.",
  "unknown-format": "Dieses Format gibt es hier nicht. Lade die Seite neu.",
  "unknown-game": "Dieses Spiel gibt es hier nicht.",
  worker: "Der Computer konnte das nicht berechnen.",
};

/** The API's names of what a person enters or a save file holds, as the German app labels them. */
const FIELDS: Record<string, string> = {
  "": "Plätze oder Uhr",
  clock: "Uhr",
  colour: "Farbe",
  deals: "Abmachungen",
  difficulty: "Schwierigkeit",
  entries: "Züge",
  increment: "Zuschlag",
  laps: "Runden",
  name: "Name",
  options: "Regeln",
  players: "Spieler",
  position: "Stellung",
  result: "Ergebnis",
  seats: "Plätze",
  seconds: "Zeit",
  seed: "Nummer",
  size: "Größe",
  start: "Start",
  text: "Text",
  track: "Strecke",
};

/** A refusal's parameters, with colours and fields in German. A game words its own fields as `field.NAME`. */
export function inGerman(code: string, params: Params): Params {
  const words = { ...params };
  if ("colour" in params) words.colour = lookUp(`colour.${params.colour}`, {}) ?? String(params.colour);
  // These quote a track file or a position, where the reader has to find the very word.
  if (/^(track-|star-(field|bad-field|bad-number))/.test(code)) return words;
  for (const name of ["field", "key", "option"].filter((name) => name in params)) {
    const path = String(params[name]).split(".");
    const labels = path.map((step) => lookUp(`field.${step}`, {}) ?? (Object.hasOwn(FIELDS, step) && FIELDS[step]));
    words[name] = labels.findLast(Boolean) || path.join(".");
  }
  return words;
}
