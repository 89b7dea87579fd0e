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
from zugwerk.games.race.solver.table import KEPT_MEGABYTES, NO_LIMIT, SearchTooLargeError, Table
from zugwerk.games.race.state import Race
from zugwerk.games.race.track import CellMap, DrawnTrack, Track

DEFAULT_MEGABYTES = 1024
# As multiples of the memory limit: what all tries with a limit on the moves may fill together, and what one counts.
_MOST_EFFORT, _LEAST_EFFORT = 2, 0.02


@dataclass(frozen=True)
class Solution:
    """`path` is the start point and then each move's end. If the track cannot be finished, it is empty."""

    moves: int | None
    path: tuple[Point, ...]
    seconds: float


def solve(track: Track, options: Options | None = None, megabytes: int = DEFAULT_MEGABYTES) -> Solution:
    """The exact optimum for one car that stays on the track. Raises `SearchTooLargeError` past `megabytes`."""
    warm_up(on_cells=isinstance(track, CellMap))
    began = time.perf_counter()
    path = _shortest(course_of(track, options or Options()), megabytes)
    if path is None:
        raise SearchTooLargeError(megabytes)
    return Solution(len(path) - 1 if path else None, tuple(path), time.perf_counter() - began)


def _attempt(course: Course, megabytes: int, limit: int) -> tuple[list[Point] | None, int, float]:
    """The path, or None if memory ran out; the depth reached; and the share of the memory that was used."""
    table = Table(course, megabytes, limit)
    start = table.grow_to_grid()
    path = (start and table.line_from(start, REST, course.first_stage(start))) or []
    return None if table.is_full else path, table.depth, table.share_used


def _shortest(course: Course, megabytes: int) -> list[Point] | None:
    """A shortest path, which is empty if there is none; None if that is out of reach."""
    path, limit, _ = _attempt(course, megabytes, NO_LIMIT)
    if path is not None:
        return path
    # On wide open ground, a limit on the moves cuts the search to a sliver. The least that admits a path is used.
    effort = 0.0
    while effort < _MOST_EFFORT:
        path, _, share = _attempt(course, megabytes, limit)
        if path != []:
            return path
        limit, effort = limit + 1 + limit // 24, effort + max(share, _LEAST_EFFORT)
    return None


@cache
def warm_up(*, on_cells: bool) -> None:
    """Compile the kernels for cell maps or for drawn tracks, or load them from their cache."""
    strip = (0, 0), (4000, 0), (4000, 2000), (0, 2000)
    lines = Line((1000, 2000), (1000, 0)), Line((3000, 2000), (3000, 0))
    track = CellMap("", ("S.G",)) if on_cells else DrawnTrack("", strip, (), *lines)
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
