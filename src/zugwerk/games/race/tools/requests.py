"""Reading what a client asks for. Nothing in a request is trusted."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import CellCourse, Course
from zugwerk.games.race.game import track_and_options
from zugwerk.games.race.geometry import Point
from zugwerk.games.race.options import MAX_CARS, RANGES
from zugwerk.games.race.rules import new_race
from zugwerk.games.race.state import Car, Race
from zugwerk.games.race.track import MAX_SIDE

# A stage falls with each line that is crossed backwards, and nobody drives this many laps the wrong way.
_LOWEST_STAGE = -200
_KINDS = {int: "a whole number", str: "text", bool: "true or false", dict: "an object"}

Value = TypeVar("Value")


def bad_request(key: str, expected: str) -> InputError:
    return InputError(f"The request's {key!r} must be {expected}.", "race-bad-request", key=key)


def field(request: JsonObject, key: str, kind: type[Value]) -> Value:
    if type(request.get(key)) is not kind:
        raise bad_request(key, _KINDS[kind])
    return cast(Value, request[key])


def items(request: JsonObject, key: str, kind: type[Value], most: int) -> list[Value]:
    given = request.get(key)
    if not (isinstance(given, list) and len(given) <= most and all(type(item) is kind for item in given)):
        raise bad_request(key, f"a list of at most {most:,} entries, each {_KINDS[kind]}")
    return given


def whole_number(request: JsonObject, key: str, low: int, high: int) -> int:
    if not low <= field(request, key, int) <= high:
        raise bad_request(key, f"from {low} to {high}")
    return cast(int, request[key])


def race_in_motion(request: JsonObject) -> Race:
    """A race of `cars` under `options`, with the first to move. Without any, one car is to choose its start point.

    A car has `point`, `velocity`, `stage` and `moves`, as in the view. One without a point is to choose it.
    """
    track, options = track_and_options(field(request, "options", dict))
    cars = items(request, "cars", dict, MAX_CARS)
    race = new_race(track, 1, replace(options, first_order=None, colours=None, marks=None, defer=0))
    if not cars:
        return race
    moving = tuple(_car(car, race.course) for car in cars)
    seats = tuple(range(len(cars)))
    return replace(race, cars=moving, order=seats, queue=seats, round=moving[0].moves + 1 if moving[0].point else 0)


def _car(data: JsonObject, course: Course) -> Car:
    if data.get("point") is None:
        return Car()
    point, velocity = _pair(data, "point"), _pair(data, "velocity")
    if not course.is_on_track(point):
        raise bad_request("point", "on the track")
    if max(map(abs, velocity)) > MAX_SIDE:
        raise bad_request("velocity", f"at most {MAX_SIDE} each way")
    stages = (0, course.last_stage) if isinstance(course, CellCourse) else (_LOWEST_STAGE, course.last_stage - 1)
    moves = whole_number(data, "moves", 0, RANGES["max_rounds"][1])
    return Car(point, velocity, whole_number(data, "stage", *stages), moves=moves)


def _pair(data: JsonObject, key: str) -> Point:
    pair: Any = data.get(key)
    if not (isinstance(pair, list) and len(pair) == 2 and all(type(part) is int for part in pair)):
        raise bad_request(key, "two whole numbers")
    return pair[0], pair[1]
