/** The few texts that the home page needs. */
import { translator } from "../../lib/i18n";

export const t = translator(
  {
    tagline: "A bike ride that nobody has planned: at the junctions, the dice decide.",
    "link.plan": "Plan a ride",
    "link.maps": "Maps",
    "link.rides": "Rides",
    "title.pocket": "Pocket mode",
    "title.ready": "Ready for Sunday",
    "title.ride-file": "Ride file",
    "title.practice": "Practice ride",
    "title.on": "Ride on {map}",
    "saved.ready": "Ready to start",
    "saved.ridden": "{count} move, {km} km|{count} moves, {km} km",
  },
  {
    tagline: "Eine Ausfahrt ohne feste Route: An den Kreuzungen entscheiden die Würfel.",
    "link.plan": "Ausfahrt planen",
    "link.maps": "Karten",
    "link.rides": "Ausfahrten",
    "title.pocket": "Taschenmodus",
    "title.ready": "Bereit für Sonntag",
    "title.ride-file": "Ausfahrtdatei",
    "title.practice": "Übungsfahrt",
    "title.on": "Ausfahrt: {map}",
    "saved.ready": "Startklar",
    "saved.ridden": "{count} Zug, {km} km|{count} Züge, {km} km",
  },
);
