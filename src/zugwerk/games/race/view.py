"""What a client needs, beside the options and the log, to draw a race."""

from zugwerk.games.race import schema
from zugwerk.games.race.choices import moves
from zugwerk.games.race.geometry import FINE, in_squares
from zugwerk.games.race.off_track import MAX_ROUNDS_OUTSIDE, REJOIN_REACH
from zugwerk.games.race.state import Car, Excursion, Race


def view(race: Race) -> schema.View:
    choices = moves(race) if race.round > 0 else ()
    return {
        "round": race.round,
        "catching_up": race.catching_up,
        "cars": [_car(race, car) for car in race.cars],
        "choices": [
            {"action": it.action, "to": list(it.target), "outcome": it.outcome, "legal": it.legal} for it in choices
        ],
    }


def _car(race: Race, car: Car) -> schema.Car:
    lap, due = race.course.progress(car.stage)
    return {
        "point": list(car.point) if car.point else None,
        "velocity": list(car.velocity),
        "stage": car.stage,
        "status": car.status,
        "moves": car.moves,
        "waiting": car.waiting,
        "on_oil": car.point is not None and race.course.is_oily(car.point),
        "outside": _way_back(race, car.excursion) if car.excursion else None,
        "damage": car.damage / FINE,
        "forfeited": car.forfeited,
        "deferrals_left": race.options.defer - car.deferred,
        "owed": car.owed,
        "lap": lap,
        "due": due,
    }


def _way_back(race: Race, excursion: Excursion) -> schema.WayBack:
    return {
        "left_at": in_squares(excursion.spot.place),
        "reach": REJOIN_REACH if race.options.off_track in ("rejoin", "skid") else None,
        "entrance": excursion.entrance,
        "sliding": excursion.sliding,
        "rounds_left": MAX_ROUNDS_OUTSIDE - (race.round - excursion.round) + 1,
    }
