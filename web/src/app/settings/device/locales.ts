import { type Translation, translator } from "../../../lib/i18n";

const en = {
  "data.offline": "With no signal",
  "data.offline.text":
    "Once Zugwerk is saved, it opens at this address with no connection, and updates itself when it has one.",
  data: "Back up or move",
  "data.text":
    "One file holds all that is on this device: games, tracks, best times, puzzles, rides and the key to your player. Importing it adds to what is there, also at another address. Give it to nobody.",
  "data.export": "Back up to a file",
  "data.import": "Import a backup",
  "data.other": "{name} is no backup of a device. Games, tracks and rides are opened on their own pages.",
  "data.imported":
    "Imported: {count} game, track or ride, with progress and settings.|Imported: {count} games, tracks and rides, with progress and settings.",
  "data.imported.none": "Progress and settings are imported. The file has no game, track or ride that was not here.",
  "data.copies":
    "{count} differed from the one here, and both are kept.|{count} differed from those here, and all are kept.",
  "data.strangers": "A player in the file is not known to this server, and was left out.",
  "data.usage": "Zugwerk takes {megabytes} MB here.",
  "data.persisted": "The browser keeps that until you delete it.",
  "data.evictable": "The browser may clear that when space runs short, or after a long time unused.",
  "data.persist": "Ask the browser to keep it",
  "data.persist.refused":
    "The browser has declined. Most agree once Zugwerk is installed as an app. Back up meanwhile.",
  "data.delete": "Delete everything here",
  "data.delete.text":
    "All games, tracks, best times, puzzles, rides and settings are deleted from this device for good. Only a backup brings them back.",
  "data.deleted": "Everything is deleted.",
};

const de: Translation<typeof en> = {
  "data.offline": "Ohne Empfang",
  "data.offline.text":
    "Einmal gespeichert, öffnet sich Zugwerk unter dieser Adresse auch ohne Verbindung und aktualisiert sich, sobald es eine hat.",
  data: "Sichern oder umziehen",
  "data.text":
    "Eine Datei enthält alles von diesem Gerät: Partien, Strecken, Bestzeiten, Aufgaben, Ausfahrten und deinen Spielerschlüssel. Der Import ergänzt, was schon da ist, auch unter einer anderen Adresse. Gib sie niemandem.",
  "data.export": "In Datei sichern",
  "data.import": "Sicherung importieren",
  "data.other":
    "{name} ist keine Sicherung eines Geräts. Partien, Strecken und Ausfahrten öffnest du auf ihren eigenen Seiten.",
  "data.imported":
    "Importiert: {count} Partie, Strecke oder Ausfahrt, dazu Fortschritt und Einstellungen.|Importiert: {count} Partien, Strecken und Ausfahrten, dazu Fortschritt und Einstellungen.",
  "data.imported.none":
    "Fortschritt und Einstellungen sind importiert. Alle Partien, Strecken und Ausfahrten der Datei waren schon hier.",
  "data.copies":
    "{count} wich von der hiesigen ab; beide bleiben erhalten.|{count} wichen von den hiesigen ab; alle bleiben erhalten.",
  "data.strangers": "Einen Spieler aus der Datei kennt dieser Server nicht; er wurde ausgelassen.",
  "data.usage": "Zugwerk belegt hier {megabytes} MB.",
  "data.persisted": "Der Browser behält das, bis du es löschst.",
  "data.evictable": "Der Browser darf das löschen, wenn der Platz knapp wird oder es lange ungenutzt bleibt.",
  "data.persist": "Dauerhaft speichern",
  "data.persist.refused":
    "Der Browser hat abgelehnt. Die meisten stimmen zu, sobald Zugwerk als App installiert ist. Sichere bis dahin in eine Datei.",
  "data.delete": "Alles hier löschen",
  "data.delete.text":
    "Alle Partien, Strecken, Bestzeiten, Aufgaben, Ausfahrten und Einstellungen werden endgültig von diesem Gerät gelöscht. Nur eine Sicherung bringt sie zurück.",
  "data.deleted": "Alles ist gelöscht.",
};

export const t = translator(en, de);
