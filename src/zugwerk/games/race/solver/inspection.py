"""What the editor says about a track."""

from dataclasses import dataclass, replace
from functools import singledispatch
from itertools import product
from math import isqrt

from zugwerk.games.race.course import CellCourse, Course, DrawnCourse, course_of
from zugwerk.games.race.course.walkways import FAR
from zugwerk.games.race.geometry import Point
from zugwerk.games.race.options import Options
from zugwerk.games.race.solver.narrows import Narrows, narrow_places
from zugwerk.games.race.solver.par import solve
from zugwerk.games.race.solver.table import KEPT_MEGABYTES
from zugwerk.games.race.track import Track

_MAX_SAMPLES = 20_000
# A finish is near the start if some of the road is this many times as far from it.
_UNUSED_ROAD = 3


@dataclass(frozen=True)
class Inspection:
    """`par` is None, and `path` empty, if the track cannot be finished.

    With `finish_near_start`, nobody has to drive round.
    """

    narrow: tuple[Narrows, ...]
    start_points: tuple[Point, ...]
    par: int | None
    path: tuple[Point, ...]
    finish_near_start: bool = False


def inspect(track: Track, options: Options | None = None) -> Inspection:
    """Check a track. Raises `SearchTooLargeError` if par is out of reach."""
    solution = solve(track, options, KEPT_MEGABYTES)
    course = course_of(track, options or Options())
    return _with_warnings(course, Inspection((), course.start_points, solution.moves, solution.path))


@singledispatch
def _with_warnings(course: Course, found: Inspection) -> Inspection:
    return found


@_with_warnings.register
def _(course: DrawnCourse, found: Inspection) -> Inspection:
    return replace(found, narrow=tuple(narrow_places(course.track)))


@_with_warnings.register
def _(course: CellCourse, found: Inspection) -> Inspection:
    return replace(found, finish_near_start=not course.checkpoints and _is_finish_near_start(course))


def _is_finish_near_start(course: CellCourse) -> bool:
    """A cell map's goal has no direction, so on a circuit without checkpoints a car can simply back into it."""
    width, height = course.track.width, course.track.height
    step = 1 + isqrt(width * height // _MAX_SAMPLES)
    road = filter(course.is_on_track, product(range(0, width, step), range(0, height, step)))
    farthest = max((way for point in road if (way := course.distance_left(point, 0)) < FAR // 2), default=0)
    return farthest >= _UNUSED_ROAD * min(course.distance_left(point, 0) for point in course.start_points)
