"""A race from the grid to the flag: who acts, what they may do, and when it is over."""

import re
from dataclasses import replace
from typing import Literal, cast

from zugwerk.errors import IllegalActionError, InputError
from zugwerk.games.game import Step
from zugwerk.games.race.choices import CLEAN, moves, must_halt
from zugwerk.games.race.course import Course, course_of
from zugwerk.games.race.course.walkways import FAR, SQUARE
from zugwerk.games.race.driving import drive, retire
from zugwerk.games.race.geometry import REST, Point
from zugwerk.games.race.move import action_to
from zugwerk.games.race.off_track import MAX_ROUNDS_OUTSIDE
from zugwerk.games.race.options import COLOURS, MARKS, MAX_CARS, Options
from zugwerk.games.race.schema import Effect
from zugwerk.games.race.state import Car, Ending, Race
from zugwerk.games.race.track import Track

HALT, DEFER, PASS = "halt", "defer", "pass"
ROUNDS_PER_PAR = 10
_ACTION = re.compile(rf"-?[0-9]{{1,9}},-?[0-9]{{1,9}}|{HALT}|{DEFER}|{PASS}")
_REFUSALS = {
    "blocked": "another car is in the way",
    "off": "the move leaves the track",
    "barred": "the car may not come back on the track there",
}


def new_race(track: Track, cars: int = 2, options: Options | None = None) -> Race:
    """A race in which the first start point is to be chosen. Raises `InputError` if it cannot be held.

    Without `par` or `max_rounds` among the options, the length of the walk round the track stands in for par.
    """
    options = options or Options()
    options.check_fits(track)
    course = course_of(track, options)
    if not 1 <= cars <= MAX_CARS:
        raise InputError(f"A race has 1 to {MAX_CARS} cars, not {cars}.", "player-count", low=1, high=MAX_CARS)
    if cars > (points := len(course.start_points)):
        message = f"{track.name} has {points} start points, which is too few for {cars} cars."
        raise InputError(message, "too-many-cars", cars=cars, points=points)
    order = options.first_order or tuple(range(cars))
    options = replace(
        options,
        first_order=order,
        colours=options.colours or COLOURS[:cars],
        marks=options.marks or MARKS[:cars],
        max_rounds=options.max_rounds or ROUNDS_PER_PAR * (options.par or _walking_par(course)),
    )
    for name in ("first_order", "colours", "marks"):
        if len(getattr(options, name)) != cars or max(order) >= cars:
            raise InputError(f"The option {name} needs one entry for each of {cars} seats.", "bad-option", option=name)
    return Race(track, options, course, (Car(),) * cars, order, order[:: -1 if options.grid_order == "reverse" else 1])


def unfinishable(track: Track) -> InputError:
    message = f"{track.name} cannot be finished: no way leads from the start to the finish, in its direction."
    return InputError(message, "track-unfinishable")


def _walking_par(course: Course) -> int:
    distance = min(course.distance_left(point, course.first_stage(point)) for point in course.start_points)
    if distance >= FAR // 2:
        raise unfinishable(course.track)
    return distance // SQUARE + 1


def free_start_points(race: Race) -> list[Point]:
    taken = race.obstacles(race.queue[0])
    return [point for point in race.course.start_points if point not in taken]


def legal_actions(race: Race) -> list[str]:
    """The actions of the seat to move: points as `x,y`, and `halt`, `defer` or `pass` where they apply."""
    if race.ending:
        return []
    if race.round == 0:
        return [action_to(point) for point in free_start_points(race)]
    driving = [action_to(move.target) for move in moves(race) if move.legal]
    if race.catching_up:
        return [*driving, PASS]
    may_defer = race.cars[race.queue[0]].deferred < race.options.defer
    return (driving or [HALT]) + ([DEFER] if may_defer else [])


def play(race: Race, action: str) -> Step[Race]:
    """Play an action for the seat to move. Raises `InputError` if it is malformed, `IllegalActionError` if illegal."""
    if not _ACTION.fullmatch(action):
        raise InputError(f"{action[:40]!r} is no action; name a point, such as 12,7.", "malformed-action")
    move = next((move for move in moves(race) if move.legal and move.action == action), None)
    if move is None and action not in legal_actions(race):
        raise IllegalActionError(f"{action} is not allowed: {_objection(race, action)}.")
    effects: list[Effect] = []
    seat = race.queue[0]
    car = race.cars[seat]
    if race.round == 0:
        x, y = map(int, action.split(","))
        effects.append({"type": "start", "seat": seat, "to": [x, y]})
        race = race.with_car(seat, replace(car, point=(x, y), stage=race.course.first_stage((x, y))))
    elif move is None:
        effects.append({"type": cast(Literal["halt", "defer", "pass"], action), "seat": seat})
        if action == DEFER:
            race = race.with_car(seat, replace(car, deferred=car.deferred + 1, owed=car.owed + 1))
        elif action == HALT:
            race = race.with_car(seat, replace(car, velocity=REST, moves=car.moves + 1))
    else:
        if race.catching_up:
            effects.append({"type": "catch-up", "seat": seat})
            order = (seat, *(other for other in race.order if other != seat))
            race = replace(race.with_car(seat, replace(car, owed=car.owed - 1)), order=order)
        race = drive(race, seat, move, effects)
    if action != DEFER and _may_catch_up(race, seat):
        return Step(replace(race, catching_up=True), effects)
    return Step(_pass_turn(race, effects), effects)


def lapse(race: Race) -> Step[Race]:
    """Act for a seat whose time has run out: its car keeps its velocity, or as nearly as is legal."""
    if race.round == 0 or race.catching_up:
        return play(race, PASS if race.catching_up else legal_actions(race)[0])
    main_point, apart = moves(race)[0].target, race.course.paper.squared_distance
    ranked = sorted(
        (move for move in moves(race) if move.legal),
        key=lambda it: (apart(it.target, main_point), it.outcome not in CLEAN, apart(it.velocity)),
    )
    return play(race, ranked[0].action if ranked else HALT)


def resign(race: Race, seat: int) -> Step[Race]:
    """Take a car out of the race, on its turn or not. If all others have resigned, the last one wins."""
    if race.ending or seat not in race.racing:
        raise IllegalActionError("This car is no longer racing.")
    effects: list[Effect] = [{"type": "out", "seat": seat, "cause": "resigned"}]
    race = race.with_car(seat, replace(race.cars[seat], status="resigned"))
    if [car.status for car in race.cars if car.status != "resigned"] == ["racing"]:
        return Step(replace(race, ending="last-car"), effects)
    return Step(_pass_turn(race, effects) if seat == race.queue[0] else _settle(race, effects), effects)


def _objection(race: Race, action: str) -> str:
    if race.ending:
        return "the race is over"
    if race.round == 0:
        return "choose a free start point"
    for move in moves(race):
        if move.action == action:
            return _REFUSALS[move.outcome]
    return f"choose one of {' '.join(legal_actions(race))}"


def _may_catch_up(race: Race, seat: int) -> bool:
    car = race.cars[seat]
    if race.catching_up or not car.owed or car.status != "racing" or car.waiting:
        return False
    return not any(other.finish for other in race.cars) and any(move.legal for move in moves(race))


def _pass_turn(race: Race, effects: list[Effect]) -> Race:
    seat = race.queue[0]
    car = race.cars[seat]
    if car.status == "racing" and car.excursion and race.round - car.excursion.round >= MAX_ROUNDS_OUTSIDE:
        race = race.with_car(seat, retire(car, seat, "too-long-outside", effects))
    return _settle(replace(race, queue=race.queue[1:], catching_up=False), effects)


def _settle(race: Race, effects: list[Effect]) -> Race:
    """Go on until a seat has a choice to make or the race is over."""
    while not (ending := _ending(race)):
        if not race.queue:
            order = next_order(race)
            race = replace(race, round=race.round + 1, order=order, queue=order)
        seat = race.queue[0]
        car = race.cars[seat]
        if car.status == "racing":
            if car.waiting:
                effects.append({"type": "wait", "seat": seat})
                race = race.with_car(seat, replace(car, waiting=False, moves=car.moves + 1))
            elif race.round == 0 or any(move.legal for move in moves(race)) or must_halt(race, seat):
                return race
            elif not race.catching_up:
                race = race.with_car(seat, retire(car, seat, "no-move", effects))
        race = replace(race, queue=race.queue[1:], catching_up=False)
    return replace(race, ending=ending)


def _ending(race: Race) -> Ending | None:
    won = any(car.finish and not car.forfeited for car in race.cars)
    round_over, rule = not race.queue, race.options.winner
    if not race.racing or (won and (rule == "first" or (rule == "round" and round_over))):
        return "finish" if any(car.finish for car in race.cars) else "all-out"
    if round_over and race.round == race.options.max_rounds:
        return "finish" if won else "max-rounds"
    return None


def next_order(race: Race) -> tuple[int, ...]:
    """The order of the next round."""
    order = race.order
    if race.round > 0 and race.options.order == "rotate":
        order = order[1:] + order[:1]
    elif race.round > 0 and race.options.order == "snake":
        order = order[::-1]
    return tuple(seat for seat in order if race.cars[seat].status == "racing")
