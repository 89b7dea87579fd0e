"""How many moves a car needs to finish, from anywhere and at any velocity."""

import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from zugwerk.errors import InputError
from zugwerk.games.race.course import Course
from zugwerk.games.race.geometry import Point, Vector, minus, plus
from zugwerk.games.race.solver import layout, native
from zugwerk.games.race.solver.terrain import Sheet, terrain_of

# A car's point, velocity and stage.
Motion: TypeAlias = tuple[Point, Vector, int]

MEGABYTE = 2**20
# For the tables that a process keeps for hints and computer drivers. A phone ends a page that takes too much.
KEPT_MEGABYTES, KEPT_TABLES = (128, 1) if sys.platform == "emscripten" else (256, 3)
NO_LIMIT = 2**40


class SearchTooLargeError(InputError):
    """The search would need more memory than it may use."""

    def __init__(self, megabytes: int) -> None:
        message = f"The search would pass its memory limit of {megabytes} MB, and has stopped."
        super().__init__(message, "search-too-large", megabytes=megabytes)


class Table:
    """A block of memory with a course in it, and the layers of a wave so far. `megabytes` is the room for those."""

    def __init__(self, course: Course, megabytes: int, cars: Sequence[Motion] = ()) -> None:
        self.course, self.megabytes, self.cars, self.is_full = course, megabytes, cars, False
        self.terrain = terrain = terrain_of(course, sheet := Sheet(course))
        on_oil = course.paper.accelerations(course.neighbours_on_oil)
        steps = [(*step, step in on_oil) for step in course.paper.accelerations(course.driving.neighbours)]
        lists = {
            **terrain.planes,
            **terrain.lists,
            layout.STEPS: list(chain(*steps)),
            layout.CARS: [
                it for point, velocity, stage in cars for it in (*minus(point, course.low), *velocity, stage)
            ],
            layout.MARKS: terrain.marks,
            layout.CUT: terrain.cut,
        }
        size = layout.HEAD + sum(len(it) + 1 for it in lists.values()) + megabytes * MEGABYTE // 8
        try:
            self.block, self.memory = native.new_block(size)
        except MemoryError:
            raise SearchTooLargeError(megabytes) from None
        memory, used = self.memory, layout.HEAD
        memory[:used] = array("q", bytes(8 * used))
        for field, values in lists.items():
            memory[field] = used + 1 + (sheet.origin if field in terrain.planes else 0)
            memory[used], used = len(values), used + 1 + len(values)
            memory[used - len(values) : used] = array("q", values)
        numbers = {layout.SIZE: size, layout.USED: used, layout.HIGHEST: course.last_stage, **terrain.numbers}
        for field, value in numbers.items():
            memory[field] = value
        extent = sheet.width, sheet.height, sheet.columns, sheet.bands, *course.top_speed
        memory[layout.WIDTH : layout.TOP_Y + 1] = array("q", extent)
        memory[layout.PITCH], memory[layout.PLANE_SIZE] = sheet.pitch, sheet.plane_size
        self._speeding: dict[Motion, int | None] = {}

    @property
    def depth(self) -> int:
        return self.memory[layout.DEPTH]

    @property
    def is_complete(self) -> bool:
        """Whether the wave has run out."""
        return bool(self.depth and not self.memory[layout.WAITING] and not self.is_full)

    def begin(self) -> None:
        """Start a wave in the memory that is free."""
        self.is_full = False
        self._speeding.clear()
        try:
            native.begin(self.block)
        except MemoryError:
            raise SearchTooLargeError(self.megabytes) from None

    def grow(self, enough: int = NO_LIMIT) -> bool:
        """Add a layer, or `enough` batches of it. False if there is nothing to add, or no room."""
        if self.is_full or self.is_complete:
            return False
        try:
            self.terrain.drive(self.block, enough)
            native.close_layer(self.block)
        except MemoryError:
            self.is_full = True
        return not self.is_full

    def moves_by(self, point: Point, velocity: Vector, stage: int) -> int | None:
        """The fewest moves to the finish if the first drives `velocity`; None if the table knows no way."""
        course, memory = self.course, self.memory
        if stage < memory[layout.LOWEST]:
            # A car that went laps backwards should drive as it would a lap later.
            lap = course.last_stage // course.driving.laps
            later = self.moves_by(point, velocity, stage + lap)
            return later and later + self.depth
        is_slow = abs(velocity[0]) <= memory[layout.TOP_X] and abs(velocity[1]) <= memory[layout.TOP_Y]
        if is_slow and not course.is_home(stage):
            return native.depth_of(self.block, stage, *velocity, *minus(point, course.low)) or None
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


@lru_cache(maxsize=KEPT_TABLES)
def table_of(course: Course) -> Table:
    """A course's whole wave, as far as it goes. On a very large track it covers only the way near the finish."""
    table = Table(course, KEPT_MEGABYTES)
    table.begin()
    while table.grow():
        pass
    return table
