"""Par: the fewest moves in which one car can finish."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from zugwerk.games.game import JsonObject
from zugwerk.games.race.course import Course, course_of
from zugwerk.games.race.game import GAME, track_and_options
from zugwerk.games.race.geometry import REST, Line, Point
from zugwerk.games.race.options import Options
from zugwerk.games.race.rules import new_race, unfinishable
from zugwerk.games.race.solver.table import KEPT_MEGABYTES, NO_LIMIT, SearchTooLargeError, Table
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
    warm_up(type(track))
    began = time.perf_counter()
    course = course_of(track, options or Options())
    try:
        path = _shortest(course, megabytes, NO_LIMIT)
    except SearchTooLargeError:
        path = _shortest_by_deepening(course, megabytes)
    return Solution(len(path) - 1 if path else None, tuple(path), time.perf_counter() - began)


def _shortest(course: Course, megabytes: int, limit: int) -> list[Point]:
    table = Table(course, megabytes, limit)
    start = table.grow_to_grid()
    if table.is_full:
        del table  # The traceback would keep all its memory.
        raise SearchTooLargeError(megabytes)
    return (start and table.line_from(start, REST, course.first_stage(start))) or []


def _shortest_by_deepening(course: Course, megabytes: int) -> list[Point]:
    """On wide open ground, a limit on the moves cuts the search to a sliver. The least that admits a path is used."""
    limit = 1
    while not 0 < len(path := _shortest(course, megabytes, limit)) <= limit + 1:
        limit += 1 + limit // 24
    return path


def warm_up(kind: type[Track]) -> None:
    """Compile the kernels for a kind of track, or load them from their cache."""
    if kind not in _WARM:
        strip = (0, 0), (4000, 0), (4000, 2000), (0, 2000)
        lines = Line((1000, 2000), (1000, 0)), Line((3000, 2000), (3000, 0))
        track = CellMap("", ("S.G",)) if kind is CellMap else DrawnTrack("", strip, (), *lines)
        _shortest(course_of(track, Options()), 1, NO_LIMIT)
        _WARM.add(kind)


_WARM: set[type[Track]] = set()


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
    return GAME.options(set_up(track, players, chosen))
