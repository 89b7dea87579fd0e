"""Reading what a client asks for. Nothing in a request is trusted."""

from dataclasses import replace
from typing import Annotated

from zugwerk.errors import InputError
from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import Course
from zugwerk.games.race.game import track_and_options
from zugwerk.games.race.options import MAX_CARS
from zugwerk.games.race.rules import new_race
from zugwerk.games.race.schema import Motion
from zugwerk.games.race.state import Car, Race
from zugwerk.games.race.track import MAX_SIDE
from zugwerk.games.validation import Length, Range, Validator


def bad_request(key: str, complaint: str, place: str = "") -> InputError:
    return InputError(f"The request's {place or key!r} {complaint}.", "race-bad-request", key=key)


REQUEST = Validator(lambda it: bad_request(it.key, it.complaint, it.place))


def race_in_motion(request: JsonObject) -> Race:
    """A race of `cars` under `options`, with the first to move. Without any, one car is to choose its start point."""
    track, options = track_and_options(REQUEST.field(request, "options", JsonObject))
    cars = REQUEST.field(request, "cars", Annotated[list[JsonObject], Length(MAX_CARS)])
    race = new_race(track, 1, replace(options, first_order=None, colours=None, marks=None, defer=0))
    if not cars:
        return race
    moving = tuple(_car(car, race.course) for car in cars)
    seats = tuple(range(len(cars)))
    return replace(race, cars=moving, order=seats, queue=seats, round=moving[0].moves + 1 if moving[0].point else 0)


def _car(data: JsonObject, course: Course) -> Car:
    if data.get("point") is None:
        return Car()
    car = Car(**REQUEST.read(data, Motion))
    if not course.is_on_track(car.at):
        raise bad_request("point", "must be on the track")
    if max(map(abs, car.velocity)) > MAX_SIDE:
        raise bad_request("velocity", f"must be at most {MAX_SIDE} each way")
    REQUEST.field(data, "stage", Annotated[int, Range(course.stages[0], course.stages[-1])])
    return car
