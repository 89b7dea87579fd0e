"""A shortest race for any of some cars: waves with a rising limit on the moves, which the lower bounds keep narrow."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from zugwerk.games.race.course import Course
from zugwerk.games.race.course.base import top_speed_over
from zugwerk.games.race.geometry import Point, minus
from zugwerk.games.race.solver import layout, native
from zugwerk.games.race.solver.table import NO_LIMIT, Motion, SearchTooLargeError, Table

_AXES = (1, 0), (0, 1), (1, 1), (1, -1)
# The share of the memory that the bounds may take, and their steps for each point and stage.
_BOUNDS_SHARE, _BOUNDS_EFFORT = 0.4, 16
# A layer of more batches than this is mostly ways that are equally good, of which a sample will do to find one.
_TOO_WIDE = 8000
# The limit rises faster while a wave takes less than this many times the work of the last.
_GROWTH = 4


class _Wave(NamedTuple):
    """If it was neither `thinned` nor `full`, its `path` is a shortest one, or none is within the limit."""

    path: list[Point] | None
    thinned: bool
    full: bool
    work: int


def shortest(course: Course, cars: Sequence[Motion], megabytes: int) -> list[Point]:
    """The point of the car that can finish soonest, then each move's end. Empty if none can finish."""
    search = _Search(course, megabytes, cars)
    # No race is shorter than `least`.
    least = bisect_left(range(layout.MAX_BOUND + 2), True, 1, key=search.may_finish)
    if least > layout.MAX_BOUND + 1:
        return []
    best: list[Point] = []
    step, work, too_large = 1, 0, NO_LIMIT
    while not best or len(best) - 1 > least:
        if least >= too_large:
            raise SearchTooLargeError(megabytes)
        limit = min(least + step, len(best) - 1 if best else NO_LIMIT, too_large) - 1
        wave = search.wave(least, limit, _TOO_WIDE)
        if wave.thinned and not wave.path:
            wave = search.wave(least, limit, 0)
        if wave.path and not wave.thinned:
            return wave.path
        if wave.path:
            best, step = wave.path, NO_LIMIT
        elif wave.full:
            step, too_large = 1, limit
        elif limit > search.depth + search.memory[layout.MOST_BOUND]:
            # The limit has kept nothing out.
            return best
        else:
            least, step, work = limit + 1, step * 2 if wave.work < _GROWTH * work else step, wave.work
    return best


class _Search(Table):
    """A table with lower bounds for the way from its cars, and one wave after another."""

    def __init__(self, course: Course, megabytes: int, cars: Sequence[Motion]) -> None:
        super().__init__(course, megabytes, cars)
        memory = self.memory
        size, free = memory[layout.SIZE], memory[layout.USED]
        memory[layout.SIZE] = free + int((size - free) * _BOUNDS_SHARE)
        # On a track with very many stages or islands, bounds that overlook them are all that can be afforded.
        walls = not course.driving.shortcuts
        for with_walls, with_stages in dict.fromkeys([(walls, True), (walls, False), (False, False)]):
            with suppress(MemoryError):
                self._add_bounds(with_walls, with_stages)
                break
            memory[layout.AXES], memory[layout.USED] = 0, free
        memory[layout.SIZE], self._free = size, memory[layout.USED]

    def _add_bounds(self, with_walls: bool, with_stages: bool) -> None:
        memory, course = self.memory, self.course
        if with_stages and self.terrain.cut:
            # A run's low end may be across the cut from the car, and a way from cell to cell may waver across it.
            memory[layout.FLOOR] = memory[layout.LOWEST] - 2
            memory[layout.STAGES], memory[memory[layout.MARKS] - 1] = course.last_stage + 3 - memory[layout.FLOOR], 0
        elif with_stages:
            memory[layout.FLOOR], memory[layout.STAGES], memory[layout.CUT] = 0, course.last_stage + 1, 0
        else:
            memory[layout.STAGES], memory[layout.CUT], memory[memory[layout.MARKS] - 1] = 1, 0, 0
        width, height = minus(course.high, course.low)
        budget = _BOUNDS_EFFORT * (width + 64) * (height + 64) * memory[layout.STAGES]
        steps = course.paper.accelerations(course.driving.neighbours)
        for a, b in _AXES:
            if all(abs(a * dx + b * dy) <= 1 for dx, dy in steps):
                native.add_axis(self.block, a, b, top_speed_over(a * width + abs(b) * height), with_walls, budget)

    def _restart(self, limit: int, too_wide: int) -> None:
        memory = self.memory
        memory[layout.USED], memory[layout.LIMIT], memory[layout.TOO_WIDE] = self._free, limit, too_wide
        self.begin()

    def may_finish(self, limit: int) -> bool:
        """Whether the bounds allow any finishing move within a limit."""
        self._restart(limit, 0)
        self.grow(enough=1)
        return not self.is_complete

    def wave(self, least: int, limit: int, too_wide: int) -> _Wave:
        self._restart(limit, too_wide)
        path = None
        while not path and self.depth < limit and self.grow():
            if self.depth >= least and (car := native.first_found(self.block)) >= 0:
                path = self.line_from(*self.cars[car])
        return _Wave(path, bool(self.memory[layout.THINNED]), self.is_full, self.memory[layout.WORK])
