"""A course as the arrays that the kernels read. Points are counted from `course.low`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zugwerk.games.race.course import CellCourse, Course, DrawnCourse
from zugwerk.games.race.geometry import FINE, Corner, fine, minus
from zugwerk.games.race.region import BUCKET, squares_along
from zugwerk.games.race.solver import cell_kernels, drawn_kernels, wave
from zugwerk.games.race.solver.tiles import ROWS, Words, zeros
from zugwerk.games.race.solver.wave import MARGIN
from zugwerk.games.race.track import GOAL


def terrain_of(course: Course) -> "CellTerrain | DrawnTerrain":
    """Either can `seed` the moves that finish and `drive` those of the next layer, down to its `lowest` stage."""
    if isinstance(course, CellCourse):
        return CellTerrain(course)
    assert isinstance(course, DrawnCourse)
    return DrawnTerrain(course)


def as_array(rows: list[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _plane(points: NDArray[Any]) -> Words:
    """A bit plane: its word at [x, y] holds the 64 points from (x, y) on, where `points` is indexed [y, x]."""
    plane = zeros(points.shape[1] + 2 * MARGIN, points.shape[0] + 2 * MARGIN)
    rows, columns = np.flatnonzero(points.any(1)), np.flatnonzero(points.any(0))
    if len(rows):
        top, bottom, left, right = rows[0], rows[-1] + 1, columns[0], columns[-1] + 1
        part = plane[MARGIN + left - 64 : MARGIN + right, MARGIN + top : MARGIN + bottom]
        part[64:] = points[top:bottom, left:right].T != 0
        for shift in (1, 2, 4, 8, 16, 32):
            part[:-shift] |= part[shift:] << shift
    return plane


class CellTerrain:
    lowest = 0

    def __init__(self, course: CellCourse) -> None:
        cells = as_array([row.encode() for row in course.track.rows])
        self._goals = cells == ord(GOAL)
        bits = np.zeros(cells.shape, np.int16)
        for cell, bit in course.checkpoints.items():
            bits[cells == ord(cell)] = bit
        road, goals, checkpoints = map(_plane, (as_array(course.road_rows()), self._goals, bits))
        self._cells = cell_kernels.Cells(road, goals, checkpoints, bits, course.track.squeeze, np.zeros(ROWS, np.int64))

    def seed(self, memory: Words) -> None:
        goals_before = np.pad(self._goals, (1, 0)).cumsum(0, np.int32).cumsum(1, np.int32)
        cell_kernels.seed(memory, self._cells, goals_before)

    def drive(self, memory: Words) -> None:
        cell_kernels.drive(memory, self._cells)


class DrawnTerrain:
    def __init__(self, course: DrawnCourse) -> None:
        self._course = course
        track = course.track
        # A whole lap backwards from behind the line is as far as a run-up can usefully go.
        self.lowest = 0 if track.gates and not track.is_circuit else -1 - len(course.lines)
        road = as_array(course.road_rows())
        borders = self._cells_met([(edge.a, edge.b) for edge in track.region.edges], road.shape)
        inside = road & ~borders & ~self._cells_met(course.lines, road.shape)
        road_plane, oil, plain, passable = map(_plane, (road, self._oily_points(road.shape), inside, road | borders))
        lines = np.zeros((len(course.lines), drawn_kernels.LINE_SIZE), np.int64)
        lines[:, :4] = (np.array(course.lines) - fine(course.low)).reshape(-1, 4)
        rules, rows = (course.driving.touch, course.driving.shortcuts), np.zeros(ROWS, np.int64)
        self._sheet = drawn_kernels.Sheet(
            road_plane, oil, plain, passable, *self._edges_by_bucket(), lines, *rules, rows
        )

    def _cells_met(self, segments: Sequence[tuple[Corner, Corner]], shape: tuple[int, ...]) -> NDArray[np.bool_]:
        """At least the points of the sheet whose cells one of the segments meets."""
        origin, met = minus(fine(self._course.low), (FINE // 2, FINE // 2)), np.zeros(shape, bool)
        cells = set().union(*(squares_along(minus(a, origin), minus(b, origin), FINE) for a, b in segments))
        for x, y in cells:
            if 0 <= y < shape[0] and 0 <= x < shape[1]:
                met[y, x] = True
        return met

    def _oily_points(self, shape: tuple[int, ...]) -> NDArray[np.uint8]:
        oily = np.zeros(shape, np.uint8)
        (left, bottom), (right, top) = self._course.low, self._course.high
        for slick in self._course.track.slicks:
            first, last = max(slick.low[0], left), min(slick.high[0], right)
            for y in range(max(slick.low[1], bottom), min(slick.high[1], top) + 1) if first <= last else ():
                row = np.frombuffer(slick.row(y), np.uint8)[first - slick.low[0] : last - slick.low[0] + 1]
                oily[y - bottom, first - left : last - left + 1] |= row
        return oily

    def _edges_by_bucket(self) -> tuple[Words, Words]:
        """The edges, each with its number and once for each bucket that it meets, and where each bucket's begin."""
        course = self._course
        corners = np.array([edge[:3] for edge in course.track.region.edges], np.int64) - fine(course.low)
        columns, bands = ((high - low) * FINE // BUCKET + 2 for low, high in zip(course.low, course.high, strict=True))
        listed = sorted(
            (y * columns + x, number)
            for number, (_, a, b) in enumerate(corners.tolist())
            for x, y in squares_along(a, b, BUCKET)
        )
        buckets, numbers = np.array(listed, np.int64).T
        starts = np.searchsorted(buckets, np.arange(bands * columns)).astype(np.int64).reshape(bands, columns)
        return np.column_stack((corners.reshape(-1, 6)[numbers], numbers)), starts

    def seed(self, memory: Words) -> None:
        ends = np.array(self._course.lines[-1]) // FINE - self._course.low
        reach, size = memory[[wave.TOP_X, wave.TOP_Y]] + 1, (64, ROWS)
        first = np.maximum((ends.min(0) - reach) // size, 0)
        beyond = np.minimum((ends.max(0) + reach) // size + 1, memory[[wave.COLUMNS, wave.BANDS]])
        tiles = [(column, band) for column in range(first[0], beyond[0]) for band in range(first[1], beyond[1])]
        drawn_kernels.seed(memory, self._sheet.road, np.array(tiles, np.int64))
        self.drive(memory)

    def drive(self, memory: Words) -> None:
        drawn_kernels.drive(memory, self._sheet)
