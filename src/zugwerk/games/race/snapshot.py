"""A race as JSON, without its track and options."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import Spot, course_of
from zugwerk.games.race.formats import track_from_json
from zugwerk.games.race.options import Options
from zugwerk.games.race.state import Car, Excursion, Finish, Race


def dump_race(race: Race) -> JsonObject:
    return {
        "cars": [_dump_car(car) for car in race.cars],
        "order": list(race.order),
        "queue": list(race.queue),
        "round": race.round,
        "catching_up": race.catching_up,
        "ending": race.ending,
    }


def load_race(spelled_out: Mapping[str, Any], data: Mapping[str, Any]) -> Race:
    """The inverse of `dump_race`, given every option and the track as JSON. It trusts its input."""
    values = ((name, tuple(it) if type(it) is list else it) for name, it in spelled_out.items() if name != "track")
    options = _options(tuple(values))
    course = course_of(track_from_json(spelled_out["track"]), options)
    cars = tuple(_load_car(car) for car in data["cars"])
    turn = tuple(data["order"]), tuple(data["queue"]), data["round"], data["catching_up"], data["ending"]
    return Race(course.track, options, course, cars, *turn)


@lru_cache(maxsize=256)
def _options(values: tuple[tuple[str, Any], ...]) -> Options:
    return Options.from_json(dict(values))


def _dump_car(car: Car) -> JsonObject:
    data = vars(car) | {"point": car.point and list(car.point), "velocity": list(car.velocity)}
    if car.excursion:
        place, anchor, stage = car.excursion.spot
        spot = {"place": [str(it) for it in place], "anchor": list(anchor), "stage": stage}
        data["excursion"] = vars(car.excursion) | {"spot": spot}
    if car.finish:
        data["finish"] = {"round": car.finish.round, "overshoot": str(car.finish.overshoot)}
    return data


def _load_car(data: Mapping[str, Any]) -> Car:
    values = {**data, "point": data["point"] and tuple(data["point"]), "velocity": tuple(data["velocity"])}
    if excursion := data["excursion"]:
        (x, y), anchor, stage = (excursion["spot"][key] for key in Spot._fields)
        values["excursion"] = Excursion(**excursion | {"spot": Spot((Fraction(x), Fraction(y)), tuple(anchor), stage)})
    if finish := data["finish"]:
        values["finish"] = Finish(finish["round"], Fraction(finish["overshoot"]))
    return Car(**values)
