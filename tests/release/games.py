"""Short games in which, between them, every effect happens and every field of a position changes."""

import json
from typing import NamedTuple

from tests.support import FIXTURES


class Script(NamedTuple):
    game: str
    players: int
    options: dict
    actions: str


def _star(players, line, actions, **options):
    return Script("star", players, {"position": f"players={players} {line}", **options}, actions)


_CURVE = json.loads((FIXTURES / "formats" / "zugwerk-track-1.json").read_bytes())
_AMBUSH = "blue=KS2.000,QS4.211,RS4.311 red=KS3.000,PS3.111,RS4.131 purple=PS1.333,KS4.000"

SCRIPTS = {
    "promotion": Script("star", 2, {"rules": ["wormhole"], "hints": True}, "S1.300-S8.200"),
    "waiting mate": _star(3, f"rules=help-duty turn=blue quiet=- {_AMBUSH}", "S4.211-S4.111"),
    "rescue": _star(3, f"rules=help-duty turn=blue quiet=- {_AMBUSH}", "S4.211-S4.111 S4.131-S4.111"),
    "elimination": _star(3, f"rules=elimination turn=blue quiet=- {_AMBUSH}", "S4.211-S4.111"),
    "mate": _star(3, f"rules=- turn=blue quiet=- {_AMBUSH}", "S4.211-S4.111"),
    "check": _star(
        2,
        "rules=- turn=blue quiet=3 blue=KS1.000,RS5.311 green=KS5.000,PS5.003",
        "S5.311-S5.310 S5.003-S5.013 S5.310-S5.300",
    ),
    "no move": _star(
        2, "rules=- turn=blue quiet=3 blue=KS2.000,QS5.211,RS5.301,RS5.320 green=KS5.000,PS1.000", "S5.320-S5.310"
    ),
    "skid": Script(
        "race",
        2,
        {"track": "sprint", "off_track": "skid", "collisions": "shunt", "defer": 1, "forfeit": True, "winner": "all"},
        "3,1 2,1 3,1 3,0 1,0 defer 0,0 2,-1 1,-1 -1,0 -2,0 -4,0 0,1 -7,1 1,3 -10,2 1,6 -12,3 defer -15,4 1,8 pass",
    ),
    "entrances": Script(
        "race",
        2,
        {"track": _CURVE, "off_track": "entrances", "collisions": "stop"},
        "2,1 2,2 3,1 3,1 3,0 4,2 7,2 11,3 16,4 20,5",
    ),
    "cells": Script(
        "race",
        2,
        {"track": "SOOOF\nSOOOF", "off_track": "stop", "winner": "all", "neighbours": 4},
        "0,1 0,0 0,-1 0,1 1,1 0,1 2,1 1,2 3,0 4,-2 1,1 2,0 3,-1 halt 2,0 4,0 3,0 3,0 3,0 3,-1 3,-1 4,0",
    ),
}


def play(player, script):
    """The views of a new table at which `player` has every seat, from the start to the script's end."""
    views = [player.open(script.game, *["local"] * script.players, options=script.options)]
    for action in script.actions.split():
        views.append(player.ok("POST", f"tables/{views[0]['id']}/actions", {"seq": views[-1]["seq"], "action": action}))
    return views
