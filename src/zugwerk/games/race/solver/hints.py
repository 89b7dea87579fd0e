"""Help for a car in a race. It looks at the track alone: other cars count only where they stand in the way now."""

from zugwerk.games.race.braking import resting_place
from zugwerk.games.race.choices import moves
from zugwerk.games.race.course import Course
from zugwerk.games.race.geometry import REST, Point
from zugwerk.games.race.move import Move
from zugwerk.games.race.rules import free_start_points
from zugwerk.games.race.solver.search import shortest
from zugwerk.games.race.solver.table import KEPT_MEGABYTES, Motion, table_of
from zugwerk.games.race.state import Race

# Where the table is complete, braking only has to find the rare car that can stop but never finish.
_BRAKING_EFFORT = {True: 30, False: 2000}


def moves_to_go(race: Race, seat: int) -> int | None:
    """The fewest moves in which a car could finish alone; None if it cannot without leaving the track, or has left."""
    car = race.cars[seat]
    if car.finish:
        return 0
    if car.point is None:
        line = best_line(race, seat)
        return len(line) - 1 if line else None
    if car.excursion or car.status != "racing":
        return None
    count = table_of(race.course).moves_from(car.point, car.velocity, car.stage)
    return count and count + car.waiting


def best_line(race: Race, seat: int) -> list[Point] | None:
    """A shortest way to the finish: the car's point, or the best free start point, and then each move's end.

    None if it has no way that stays on the track. Raises `SearchTooLargeError` if the track is too large to tell.
    """
    car, course = race.cars[seat], race.course
    if car.excursion or car.status != "racing":
        return None
    if car.point is None:
        return _best_of(course, [(point, REST, course.first_stage(point)) for point in free_start_points(race)]) or None
    choices = moves(race, seat)
    if finishing := next((move for move in choices if move.outcome == "finish"), None):
        return [car.point, finishing.target]
    rest = _best_of(course, [(move.target, move.velocity, move.stage) for move in choices if move.outcome == "safe"])
    return [car.point, *rest] if rest else None


def _best_of(course: Course, cars: list[Motion]) -> list[Point]:
    """A shortest way for any of some cars. It is looked up, and searched for where the table does not reach."""
    table = table_of(course)
    if known := [(count, car) for car in cars if (count := table.moves_from(*car))]:
        return table.line_from(*min(known, key=lambda it: it[0])[1]) or []
    return shortest(course, cars, KEPT_MEGABYTES) if cars and not table.is_complete else []


def doomed(race: Race) -> list[Point]:
    """The points that are safe for the seat to move, but from which it can no longer avoid leaving the track."""
    if race.ending or race.round == 0:
        return []
    return [move.target for move in moves(race) if move.outcome == "safe" and _is_doomed(race, move)]


def _is_doomed(race: Race, move: Move) -> bool:
    table, position = table_of(race.course), (move.target, move.velocity, move.stage)
    if table.moves_from(*position):
        return False
    return resting_place(race.course, *position, _BRAKING_EFFORT[table.is_complete]) is None
