import { type Translation, translator } from "../../lib/i18n";

const en = {
  "tie.attack": "with {partner} against {target}",
  "tie.truce": "truce with {partner}",
  "tie.mercy": "spares {partner}",
  "tie.feud": "revenge on {target}",
  "tie.left": "{count} more round|{count} more rounds",

  deals: "Deals",
  "deals.for": "Deals for {name}",
  "deals.hint": "Partners spare each other. A pact can be ended openly at any time, with no word broken.",
  "offer.truce": "Offer a truce",
  "offer.attack": "Offer a pact against {target}",
  withdraw: "Withdraw the offer",
  end: "End the pact",

  "offered.truce": "{partner} offers {name} a truce.",
  "offered.attack": "{partner} offers {name} a pact against {target}.",
  accept: "Accept",
  decline: "Decline",
  "ask.whom": "{partner} asks: against whom?",
  "ask.attack": "{partner} asks: a pact against {target}?",
  "ask.truce": "{partner} asks: a truce?",
  "ask.cancel": "{partner} asks: end your pact?",
  "ask.threat": "{partner} asks: is that a threat?",
  yes: "Yes",
  no: "No",
  nobody: "Nobody",

  warning: "Move anyway",
  "warning.breaks": "This move attacks {partner} and breaks your pact.",
  "warning.passes": "This move attacks {partner}. Your pact survives that once, but not a second time.",
  "warning.unknown": "The server has not said whether this move keeps your pact.",

  "error.bad-deal": "That deal does not fit the players at this table.",
  "error.many-deals": "You can make {limit} offers in one game.",
  "error.no-offer": "That offer is not open any more.",
  "error.no-pact": "You have no pact with this player.",
  "error.no-undo": "A sentence can be undone only once, and before your next move.",
  "error.only-two": "With only two players in the game, there are no deals.",
  "error.pact-exists": "You have this pact already.",
  "error.player-out": "A deal can name only players who are still in the game.",
};

const de: Translation<typeof en> = {
  "tie.attack": "mit {partner} gegen {target}",
  "tie.truce": "Frieden mit {partner}",
  "tie.mercy": "verschont {partner}",
  "tie.feud": "Rache an {target}",
  "tie.left": "noch {count} Runde|noch {count} Runden",

  deals: "Abmachungen",
  "deals.for": "Abmachungen für {name}",
  "deals.hint": "Partner verschonen einander. Einen Pakt offen zu beenden geht jederzeit und ist kein Wortbruch.",
  "offer.truce": "Waffenstillstand anbieten",
  "offer.attack": "Pakt gegen {target} anbieten",
  withdraw: "Angebot zurückziehen",
  end: "Pakt beenden",

  "offered.truce": "{partner} bietet {name} einen Waffenstillstand an.",
  "offered.attack": "{partner} bietet {name} einen Pakt gegen {target} an.",
  accept: "Annehmen",
  decline: "Ablehnen",
  "ask.whom": "{partner} fragt: gegen wen?",
  "ask.attack": "{partner} fragt: ein Pakt gegen {target}?",
  "ask.truce": "{partner} fragt: Waffenstillstand?",
  "ask.cancel": "{partner} fragt: euren Pakt beenden?",
  "ask.threat": "{partner} fragt: Ist das eine Drohung?",
  yes: "Ja",
  no: "Nein",
  nobody: "Niemanden",

  warning: "Trotzdem ziehen",
  "warning.breaks": "Dieser Zug greift {partner} an und bricht euren Pakt.",
  "warning.passes": "Dieser Zug greift {partner} an. Einmal übersteht euer Pakt das, ein zweites Mal nicht.",
  "warning.unknown": "Der Server hat nicht gesagt, ob dieser Zug deinen Pakt einhält.",

  "error.bad-deal": "Diese Abmachung passt nicht zu den Spielern an diesem Tisch.",
  "error.many-deals": "Du kannst in einer Partie {limit} Angebote machen.",
  "error.no-offer": "Dieses Angebot ist nicht mehr offen.",
  "error.no-pact": "Mit diesem Spieler hast du keinen Pakt.",
  "error.no-undo": "Ein Satz lässt sich nur einmal zurücknehmen, und nur vor deinem nächsten Zug.",
  "error.only-two": "Wenn nur zwei im Spiel sind, gibt es keine Abmachungen.",
  "error.pact-exists": "Diesen Pakt habt ihr schon.",
  "error.player-out": "Eine Abmachung kann nur Spieler betreffen, die noch im Spiel sind.",
};

export const t = translator(en, de);
