import { type Translation, translator } from "../../lib/i18n";

const en = {
  finish: "{name} took {count} move{par}.|{name} took {count} moves{par}.",
  "finish.you": "You took {count} move{par}.|You took {count} moves{par}.",
  "par.over": ", {count} over par",
  "par.under": ", {count} under par",
  "par.even": ", exactly par",
  margin: "That is {count} move fewer than {name}.|That is {count} moves fewer than {name}.",
  "margin.yours": "You took {count} more.",
  "margin.alone": "Nobody else reached the finish.",
  "margin.you-racing": "You were still on your way.",
  off: "{name} left the track once.|{name} left the track {count} times.",
  "off.you": "You left the track once.|You left the track {count} times.",
  hit: "{name} had one collision.|{name} had {count} collisions.",
  "hit.you": "You had one collision.|You had {count} collisions.",
  racing: "not finished",

  best: "Your best here: {count} move|Your best here: {count} moves",
  "best.first": "Your time to beat here: {count} move|Your time to beat here: {count} moves",
  "best.new": "A new best here, by {count} move!|A new best here, by {count} moves!",
  "best.device": "The best here on this device: {count} move|The best here on this device: {count} moves",
  lesson: "Driving lesson",
  tracks: "Other tracks",
};

const de: Translation<typeof en> = {
  finish: "{name} hat {count} Zug gebraucht{par}.|{name} hat {count} Züge gebraucht{par}.",
  "finish.you": "Du hast {count} Zug gebraucht{par}.|Du hast {count} Züge gebraucht{par}.",
  "par.over": ", {count} über Par",
  "par.under": ", {count} unter Par",
  "par.even": ", genau Par",
  margin: "Das ist {count} Zug weniger als {name}.|Das sind {count} Züge weniger als {name}.",
  "margin.yours": "Du hast {count} mehr gebraucht.",
  "margin.alone": "Sonst kam niemand ins Ziel.",
  "margin.you-racing": "Du warst noch unterwegs.",
  off: "{name} kam einmal von der Strecke ab.|{name} kam {count}-mal von der Strecke ab.",
  "off.you": "Du bist einmal von der Strecke abgekommen.|Du bist {count}-mal von der Strecke abgekommen.",
  hit: "{name} hatte einen Zusammenstoß.|{name} hatte {count} Zusammenstöße.",
  "hit.you": "Du hattest einen Zusammenstoß.|Du hattest {count} Zusammenstöße.",
  racing: "nicht im Ziel",

  best: "Deine Bestzeit hier: {count} Zug|Deine Bestzeit hier: {count} Züge",
  "best.first": "Das gilt es hier zu schlagen: {count} Zug|Das gilt es hier zu schlagen: {count} Züge",
  "best.new": "Neue Bestzeit hier, um {count} Zug!|Neue Bestzeit hier, um {count} Züge!",
  "best.device": "Bestzeit hier auf diesem Gerät: {count} Zug|Bestzeit hier auf diesem Gerät: {count} Züge",
  lesson: "Fahrstunde",
  tracks: "Andere Strecken",
};

export const t = translator(en, de);
