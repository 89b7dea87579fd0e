import type { Translation } from "../shell/i18n";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  back: "Zurück",
  cancel: "Abbrechen",
  close: "Schließen",
  copied: "Kopiert.",
  copy: "Link kopieren",
  guest: "Gast",
  home: "Startseite",
  loading: "Wird geladen …",
  play: "Spielen",
  "play.game": "{game} spielen",
  problem: "Das hat nicht geklappt",
  qr: "QR-Code des Links",
  retry: "Noch einmal versuchen",
  share: "Link senden",
  "page.missing": "Diese Seite gibt es nicht. Ist der Link vollständig?",
  "page.unloadable": "Diese Seite ließ sich nicht laden. Sie braucht eine Verbindung zum Server.",

  "colour.blue": "Blau",
  "colour.red": "Rot",
  "colour.green": "Grün",
  "colour.yellow": "Gelb",
  "colour.purple": "Lila",
  "colour.turquoise": "Türkis",
  "colour.orange": "Orange",
  "colour.pink": "Pink",

  "level.easy": "Leicht",
  "level.medium": "Mittel",
  "level.strong": "Stark",
  "level.master": "Meister",
};
