"""A course as the arrays that the kernels read. Points are counted from `course.low`."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from zugwerk.games.race.course import CellCourse, Course, DrawnCourse
from zugwerk.games.race.geometry import FINE, fine
from zugwerk.games.race.region import BUCKET, squares_along
from zugwerk.games.race.solver import cell_kernels, drawn_kernels, wave
from zugwerk.games.race.solver.wave import MARGIN, ROWS, Words
from zugwerk.games.race.track import GOAL


class Terrain(Protocol):
    """`lowest` is the least stage that the search follows a car to."""

    oil: Words
    lowest: int

    def seed(self, memory: Words) -> None:
        """Record the moves that finish."""

    def drive(self, memory: Words) -> None:
        """Record the moves that lead to the pending arrivals."""


def terrain_of(course: Course) -> Terrain:
    if isinstance(course, CellCourse):
        return CellTerrain(course)
    assert isinstance(course, DrawnCourse)
    return DrawnTerrain(course)


def as_array(rows: list[bytes]) -> NDArray[np.uint8]:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


def _fill_plane(plane: Words, points: NDArray[Any]) -> Words:
    """Make the word at [x, y] hold the 64 points from (x, y) on, where `points` is indexed [y, x]."""
    if points.any():
        height, width = points.shape
        plane[MARGIN : MARGIN + width, MARGIN : MARGIN + height] = points.T != 0
        part = plane[MARGIN - 64 : MARGIN + width, MARGIN : MARGIN + height]
        for shift in (1, 2, 4, 8, 16, 32):
            part[:-shift] |= part[shift:] << shift
    return plane


def _blank_planes(count: int, points: NDArray[Any]) -> Words:
    height, width = points.shape
    return np.zeros((count, width + 2 * MARGIN, height + 2 * MARGIN), np.int64)


class CellTerrain:
    lowest = 0

    def __init__(self, course: CellCourse) -> None:
        cells = as_array([row.encode() for row in course.track.rows])
        self._goals = cells == ord(GOAL)
        bits = np.zeros(cells.shape, np.int64)
        for cell, bit in course.checkpoints.items():
            bits[cells == ord(cell)] = bit
        planes = _blank_planes(4, cells)
        _fill_plane(planes[cell_kernels.ROAD], as_array(course.road_rows()))
        _fill_plane(planes[cell_kernels.GOAL], self._goals)
        _fill_plane(planes[cell_kernels.CHECKPOINT], bits)
        self.oil = planes[-1]
        self._arguments = planes, bits, course.track.squeeze, np.zeros((3, ROWS), np.int64)

    def seed(self, memory: Words) -> None:
        goals_before = np.pad(self._goals, (MARGIN + 1, MARGIN)).cumsum(0, np.int64).cumsum(1)
        cell_kernels.seed(memory, *self._arguments, goals_before)

    def drive(self, memory: Words) -> None:
        cell_kernels.drive(memory, *self._arguments)


class DrawnTerrain:
    def __init__(self, course: DrawnCourse) -> None:
        self._course = course
        track = course.track
        # A whole lap backwards from behind the line is as far as a run-up can usefully go.
        self.lowest = 0 if track.gates and not track.is_circuit else -1 - len(course.lines)
        road = as_array(course.road_rows())
        self._road, self.oil = _blank_planes(2, road)
        _fill_plane(self._road, road)
        _fill_plane(self.oil, self._oily_points(road.shape))
        lines = np.zeros((len(course.lines), drawn_kernels.LINE_SIZE), np.int64)
        lines[:, :4] = (np.array(course.lines) - fine(course.low)).reshape(-1, 4)
        rules = course.driving.touch, course.driving.shortcuts
        self._arguments = self._road, *self._edges_by_bucket(), lines, *rules, np.zeros(ROWS, np.int64)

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
        drawn_kernels.seed(memory, self._road, np.array(tiles, np.int64))
        self.drive(memory)

    def drive(self, memory: Words) -> None:
        drawn_kernels.drive(memory, *self._arguments)
