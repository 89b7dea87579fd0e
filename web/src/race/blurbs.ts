/** How each character drives, in a line. */
import { translator } from "../lib/i18n";

export const blurbOf = translator(
  {
    flammo: "Brakes as late as can be.",
    grumbo: "Drives slowly, and in your way.",
    kraki: "Steers as little as possible.",
    fluffi: "Keeps to the inside.",
    spuki: "Blocks whoever is last.",
    blubbo: "Likes to go straight on.",
    zappo: "Swerves and blocks.",
    sonno: "Lets others by.",
  },
  {
    flammo: "Bremst so spät wie möglich.",
    grumbo: "Fährt langsam und steht im Weg.",
    kraki: "Lenkt so wenig wie möglich.",
    fluffi: "Hält sich innen.",
    spuki: "Blockiert den Letzten.",
    blubbo: "Fährt gern geradeaus.",
    zappo: "Schlenkert und blockiert.",
    sonno: "Lässt andere vorbei.",
  },
);
