"""A drive that no table keeps: the introduction, and the coach's retry."""

from dataclasses import asdict

from zugwerk.games.game import JsonObject
from zugwerk.games.race.game import GAME
from zugwerk.games.race.tools.requests import bad_request, items, race_in_motion

MAX_ACTIONS = 5000


def drive(request: JsonObject) -> JsonObject:
    """Play `actions` with one of `cars`, or from the grid with none. The answer has a table's view and log."""
    race = race_in_motion(request)
    if len(race.cars) > 1:
        raise bad_request("cars", "one car at the most")
    log = []
    for seq, action in enumerate(items(request, "actions", str, MAX_ACTIONS), 1):
        step = GAME.apply(race, action)
        race = step.state
        log.append({"seq": seq, "kind": "action", "seat": 0, "action": action, "effects": step.effects})
    result = GAME.result(race)
    return {"state": GAME.view(race), "legal": GAME.legal(race), "moves": log, "result": result and asdict(result)}
