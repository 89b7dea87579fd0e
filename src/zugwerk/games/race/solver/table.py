"""How many moves a car needs to finish, from anywhere and at any velocity."""

from functools import lru_cache

import numpy as np

from zugwerk.errors import InputError
from zugwerk.games.race.course import Course
from zugwerk.games.race.geometry import REST, Point, Vector, minus, plus
from zugwerk.games.race.solver import wave
from zugwerk.games.race.solver.terrain import terrain_of
from zugwerk.games.race.solver.tiles import ROWS, Words, zeros

MEGABYTE = 2**20
# For the tables that a process keeps for hints and computer drivers.
KEPT_MEGABYTES, KEPT_TABLES = 256, 3
NO_LIMIT = 2**40


class SearchTooLargeError(InputError):
    """The search would need more memory than it may use."""

    def __init__(self, megabytes: int) -> None:
        message = f"The search would pass its memory limit of {megabytes} MB, and has stopped."
        super().__init__(message, "search-too-large", megabytes=megabytes)


class Table:
    """The layers of the wave so far. Whatever it has found is exact.

    With `limit`, it leaves out moves that cannot be part of a race from the grid in at most that many. With `NO_LIMIT`
    these are the moves for which the sheet has no run-up.
    """

    def __init__(self, course: Course, megabytes: int, limit: int | None = None) -> None:
        self.course, self._limit = course, limit
        self.is_full = False
        self._terrain = terrain_of(course)
        width, height = (extent + 1 for extent in minus(course.high, course.low))
        self._top = course.top_speed
        columns, bands = -(-width // 64), -(-height // ROWS)
        used = wave.HEAD + (course.last_stage - self._terrain.lowest + 1) * columns * bands
        if used * 8 > megabytes * MEGABYTE:
            raise SearchTooLargeError(megabytes)
        try:
            self._memory = zeros(megabytes * MEGABYTE // 8)
        except (MemoryError, OSError):
            raise SearchTooLargeError(megabytes) from None
        grip = 2 if course.driving.neighbours == 8 else 1, 1 if course.driving.oil == "four" else 0
        head = used, 0, *self._top, columns, bands, self._terrain.lowest, course.last_stage, *grip
        self._memory[wave.USED : wave.SCRATCH] = head
        self._soonest = self._soonest_along(0, width, 64), self._soonest_along(1, height, ROWS)
        self._speeding: dict[tuple[Point, Vector, int], int | None] = {}

    @property
    def depth(self) -> int:
        return int(self._memory[wave.DEPTH])

    @property
    def share_used(self) -> float:
        return int(self._memory[wave.USED]) / len(self._memory)

    @property
    def is_complete(self) -> bool:
        """Whether every car that can finish is in the table."""
        return bool(self.depth and not self._memory[wave.WAITING] and not self.is_full)

    def grow(self) -> bool:
        """Add a layer. False if there is nothing to add, or no room."""
        if self.is_full or self.is_complete:
            return False
        memory, terrain = self._memory, self._terrain
        try:
            (terrain.drive if self.depth else terrain.seed)(memory)
            wave.close_layer(memory, *self._soonest, self._limit or NO_LIMIT)
        except MemoryError:
            self.is_full = True
        return not self.is_full

    def grow_to_grid(self) -> Point | None:
        """Add layers until one holds a start point, and return that point: no other has a shorter race."""
        course = self.course
        openings = [(point, first) for point in course.start_points for first in course.velocities(point, REST)]
        moves = np.array([(course.first_stage(at), *first, *minus(at, course.low)) for at, first in openings], np.int64)
        while openings and self.grow():
            if (index := wave.first_found(self._memory, moves)) >= 0:
                return openings[index][0]
        return None

    def moves_by(self, point: Point, velocity: Vector, stage: int) -> int | None:
        """The fewest moves to the finish if the first drives `velocity`; None if the table knows no way."""
        course, lowest = self.course, self._terrain.lowest
        if stage < lowest:
            # A car that went laps backwards should drive as it would a lap later.
            lap = course.last_stage // course.driving.laps
            later = self.moves_by(point, velocity, stage + lap)
            return later and later + self.depth
        if abs(velocity[0]) <= self._top[0] and abs(velocity[1]) <= self._top[1] and not course.is_home(stage):
            return wave.depth_of(self._memory, stage, *velocity, *minus(point, course.low)) or None
        # Only a shunt or a detour off the track brings a car here.
        if (point, velocity, stage) not in self._speeding:
            trace = course.trace(point, velocity, stage)
            rest = None if trace.leaves is not None else 0
            if trace.leaves is None and trace.finishes is None:
                rest = self.moves_from(plus(point, velocity), velocity, trace.stage)
            self._speeding[point, velocity, stage] = None if rest is None else rest + 1
        return self._speeding[point, velocity, stage]

    def moves_from(self, point: Point, velocity: Vector, stage: int) -> int | None:
        """The fewest moves to the finish for a car that has `velocity`."""
        counts = (self.moves_by(point, changed, stage) for changed in self.course.velocities(point, velocity))
        return min(filter(None, counts), default=None)

    def line_from(self, point: Point, velocity: Vector, stage: int) -> list[Point] | None:
        """A shortest way to the finish, beginning with `point`. Each move is confirmed by the rules."""
        if self.moves_from(point, velocity, stage) is None:
            return None
        line = [point]
        while True:
            # The main point comes first, so the line steers only where it must.
            options = self.course.velocities(point, velocity)
            velocity = min(options, key=lambda it: self.moves_by(point, it, stage) or NO_LIMIT)
            stage, leaves, finishes = self.course.trace(point, velocity, stage)
            assert leaves is None, f"The search drove off the track from {point} with {velocity}."
            line.append(point := plus(point, velocity))
            if finishes is not None:
                return line

    def _soonest_along(self, axis: int, length: int, tile: int) -> Words:
        """By tile and velocity, the fewest moves that come before a move, judged along one axis and without walls."""
        top, tiles = self._top[axis], -(-length // tile)
        if self._limit is None:
            return np.zeros((tiles, 2 * top + 1), np.int64)
        if self._limit == NO_LIMIT:
            first, speeds = tile * np.arange(tiles)[:, None], np.arange(-top, top + 1)
            room = np.where(speeds > 0, first + tile - 1, length - 1 - first)
            return np.where(abs(speeds) * (abs(speeds) - 1) // 2 > room, NO_LIMIT, 0).astype(np.int64)
        soonest = np.full((tiles * tile, 2 * top + 1), NO_LIMIT, np.int64)
        cars = np.zeros(soonest.shape, bool)
        cars[[point[axis] - self.course.low[axis] for point in self.course.start_points], top] = True
        for moves in range(self._limit):
            steered = cars.copy()
            steered[:, 1:] |= cars[:, :-1]
            steered[:, :-1] |= cars[:, 1:]
            steered &= soonest == NO_LIMIT
            soonest[steered] = moves
            positions, speeds = np.nonzero(steered)
            positions = positions + speeds - top
            on_sheet = (positions >= 0) & (positions < length)
            cars[:] = False
            cars[positions[on_sheet], speeds[on_sheet]] = True
        return np.ascontiguousarray(soonest.reshape(tiles, tile, -1).min(axis=1))


@lru_cache(maxsize=KEPT_TABLES)
def table_of(course: Course) -> Table:
    """A course's table, grown as far as it goes. On a very large track it covers only the way near the finish."""
    table = Table(course, KEPT_MEGABYTES)
    while table.grow():
        pass
    return table
