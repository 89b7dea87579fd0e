"""What a client needs, beside the options and the log, to draw a race."""

from zugwerk.games.game import JsonObject
from zugwerk.games.race.choices import moves
from zugwerk.games.race.state import Race


def view(race: Race) -> JsonObject:
    driving = race.round > 0 and not race.ending
    return {
        "round": race.round,
        "cars": [
            {"point": car.point and list(car.point), "velocity": list(car.velocity), "status": car.status}
            for car in race.cars
        ],
        "moves": [
            {"to": list(move.target), "outcome": move.outcome, "legal": move.legal}
            for move in (moves(race) if driving else ())
        ],
    }
