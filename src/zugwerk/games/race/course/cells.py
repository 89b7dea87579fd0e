"""Driving on a cell map."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from zugwerk.games.caching import cached_per_instance, cached_property
from zugwerk.games.race.course.base import Course, Spot, Trace
from zugwerk.games.race.course.walkways import FAR, Walkways
from zugwerk.games.race.geometry import Point, Vector, between, fine, plus
from zugwerk.games.race.options import Driving
from zugwerk.games.race.track import CHECKPOINTS, GOAL, START, WALL, CellMap

_IS_ROAD = bytes(character != ord(WALL) for character in range(256))


class CellCourse(Course):
    track: CellMap

    def __init__(self, track: CellMap, driving: Driving) -> None:
        super().__init__(track, driving)
        self.low, self.high = (0, 0), (track.width - 1, track.height - 1)
        present = [cell for cell in CHECKPOINTS if any(cell in row for row in track.rows)]
        self.checkpoints = {cell: 1 << bit for bit, cell in enumerate(present)}
        self.last_stage = sum(self.checkpoints.values())
        self.goals = len(self.checkpoints) + 1
        self.stages = range(self.last_stage + 1)

    @cached_property
    def start_points(self) -> tuple[Point, ...]:
        return tuple(self.track.points_of(START))

    @cached_property
    def walkways(self) -> Walkways:
        return Walkways(self.paper, self.low, self.road_rows(), self.track.squeeze)

    def road_rows(self) -> list[bytes]:
        return [row.encode().translate(_IS_ROAD) for row in self.track.rows]

    def is_on_track(self, point: Point) -> bool:
        return self.track.cell(*point) != WALL

    def is_oily(self, point: Point) -> bool:
        return False

    def first_stage(self, point: Point) -> int:
        return 0

    def stage_after_step(self, point: Point, step: Vector, stage: int) -> int:
        # Only driving collects a checkpoint.
        return stage

    def is_home(self, stage: int) -> bool:
        return False

    def progress(self, stage: int) -> tuple[int, list[int]]:
        return 1, [int(cell) for cell, bit in self.checkpoints.items() if not stage & bit]

    def _trace(self, point: Point, velocity: Vector, stage: int) -> Trace:
        for _, cell, numerator, denominator in self._cells_entered(point, velocity):
            if cell == WALL:
                return Trace(stage, leaves=Fraction(numerator, denominator))
            if cell == GOAL and stage == self.last_stage:
                return Trace(stage, finishes=Fraction(numerator, denominator))
            stage |= self.checkpoints.get(cell, 0)
        return Trace(stage)

    def _cells_entered(self, point: Point, velocity: Vector) -> Iterator[tuple[Point, str, int, int]]:
        """Each cell that a move enters, what it is, and at what fraction of the move. A squeeze counts as wall."""
        (x, y), (vx, vy), cell = point, velocity, self.track.cell
        dx, dy, across, down = 1 if vx > 0 else -1, 1 if vy > 0 else -1, abs(vx), abs(vy)
        columns = rows = 0
        while columns < across or rows < down:
            lead = (2 * columns + 1) * down - (2 * rows + 1) * across
            share = (2 * columns + 1, 2 * across) if lead <= 0 else (2 * rows + 1, 2 * down)
            squeezed = lead == 0 and not self.track.squeeze and cell(x + dx, y) == cell(x, y + dy) == WALL
            if lead <= 0:
                x, columns = x + dx, columns + 1
            if lead >= 0:
                y, rows = y + dy, rows + 1
            yield (x, y), WALL if squeezed else cell(x, y), *share

    def exit_spot(self, point: Point, velocity: Vector, stage: int) -> Spot:
        anchor, trace = point, self.trace(point, velocity, stage)
        for entered, cell, _, _ in self._cells_entered(point, velocity):
            if cell == WALL:
                break
            anchor = entered
        return Spot(between(fine(point), fine(plus(point, velocity)), trace.leaves or 0), anchor, trace.stage)

    def level(self, spot: Spot) -> int:
        return self.distance_left(spot.anchor, spot.stage)

    def overshoot(self, point: Point, velocity: Vector, finishes: Fraction) -> Fraction:
        return (1 - finishes) ** 2 * self.paper.squared_distance(velocity)

    def distance_left(self, point: Point, stage: int) -> int:
        index = self.walkways.index(point)
        return min(self._fields[cell][index] + self._tour(cell, stage) for cell in self._wanted(stage))

    def _wanted(self, stage: int) -> list[str]:
        return [cell for cell, bit in self.checkpoints.items() if not stage & bit] or [GOAL]

    @cached_per_instance(len(CHECKPOINTS) * 2 ** len(CHECKPOINTS))
    def _tour(self, cell: str, stage: int) -> int:
        """The shortest way from a checkpoint to the goal, by way of those still missing, in the best order."""
        if cell == GOAL:
            return 0
        after = stage | self.checkpoints[cell]
        return min(FAR, *(self._legs[cell, other] + self._tour(other, after) for other in self._wanted(after)))

    @cached_property
    def _fields(self) -> dict[str, Sequence[int]]:
        targets = (*self.checkpoints, GOAL)
        return {cell: self.walkways.spread(dict.fromkeys(self.track.points_of(cell), 0)) for cell in targets}

    @cached_property
    def _legs(self) -> dict[tuple[str, str], int]:
        cells = {cell: [self.walkways.index(it) for it in self.track.points_of(cell)] for cell in self.checkpoints}
        return {
            (cell, other): min(field[index] for index in indices)
            for cell, indices in cells.items()
            for other, field in self._fields.items()
        }
