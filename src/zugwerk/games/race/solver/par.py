"""Par: the fewest moves in which one car can finish."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import Course, course_of
from zugwerk.games.race.game import GAME, require_table_size, track_and_options
from zugwerk.games.race.geometry import REST, Line, Point
from zugwerk.games.race.options import Options
from zugwerk.games.race.rules import new_race, unfinishable
from zugwerk.games.race.solver.search import shortest
from zugwerk.games.race.solver.table import KEPT_MEGABYTES, SearchTooLargeError
from zugwerk.games.race.state import Race
from zugwerk.games.race.track import CellMap, DrawnTrack, Track

DEFAULT_MEGABYTES = 1024


@dataclass(frozen=True)
class Solution:
    """`path` is the start point and then each move's end. If the track cannot be finished, it is empty."""

    moves: int | None
    path: tuple[Point, ...]
    seconds: float


def solve(track: Track, options: Options | None = None, megabytes: int = DEFAULT_MEGABYTES) -> Solution:
    """The exact optimum for one car that stays on the track. Raises `SearchTooLargeError` past `megabytes`."""
    warm_up(has_walls=track.has_walls)
    began = time.perf_counter()
    path = _shortest(course_of(track, options or Options()), megabytes)
    return Solution(len(path) - 1 if path else None, tuple(path), time.perf_counter() - began)


def _shortest(course: Course, megabytes: int) -> list[Point]:
    return shortest(course, [(point, REST, course.first_stage(point)) for point in course.start_points], megabytes)


@cache
def warm_up(*, has_walls: bool) -> None:
    """Compile the kernels for cell maps or for drawn tracks, or load them from their cache."""
    strip = (0, 0), (4000, 0), (4000, 2000), (0, 2000)
    lines = Line((1000, 2000), (1000, 0)), Line((3000, 2000), (3000, 0))
    track = CellMap("", ("S.G",)) if has_walls else DrawnTrack("", strip, (), *lines)
    _shortest(course_of(track, Options()), 1)


def set_up(track: Track, cars: int = 2, options: Options | None = None) -> Race:
    """As `new_race`, with par worked out. Refuses a track that cannot be finished."""
    options = replace(options or Options(), par=None)
    # Everything else that can be wrong is quicker to find.
    new_race(track, cars, replace(options, max_rounds=1))
    try:
        par = solve(track, options, KEPT_MEGABYTES).moves
    except SearchTooLargeError:
        return new_race(track, cars, options)
    if par is None:
        raise unfinishable(track)
    return new_race(track, cars, replace(options, par=par))


def prepare(options: Mapping[str, Any], players: int) -> JsonObject:
    """A new table's options, spelled out and with `par` and `max_rounds`."""
    track, chosen = track_and_options(options)
    require_table_size(track, chosen)
    return GAME.options(set_up(track, players, chosen))
