"""A drive that no table keeps: the introduction, the track of the day, and the coach's retry."""

from dataclasses import asdict
from typing import Annotated

from zugwerk.games.game import JsonObject
from zugwerk.games.race.game import GAME
from zugwerk.games.race.schema import Drive, DriveEntry
from zugwerk.games.race.tools.requests import REQUEST, bad_request, race_in_motion
from zugwerk.games.race.view import view
from zugwerk.games.validation import Length

MAX_ACTIONS = 5000


def drive(request: JsonObject) -> Drive:
    """Play `actions` with one of `cars`, or from the grid with none."""
    race = race_in_motion(request)
    if len(race.cars) > 1:
        raise bad_request("cars", "must be one car at the most")
    log: list[DriveEntry] = []
    for seq, action in enumerate(REQUEST.field(request, "actions", Annotated[list[str], Length(MAX_ACTIONS)]), 1):
        step = GAME.apply(race, action)
        race = step.state
        log.append({"seq": seq, "kind": "action", "seat": 0, "action": action, "effects": step.effects})
    result = asdict(ended) if (ended := GAME.result(race)) else None
    return {"state": view(race), "legal": GAME.legal(race), "moves": log, "result": result}
