"""A track and its cars as pixels. All pictures have one size, so that a video may go from track to track."""

from collections.abc import Mapping

import numpy as np

from zugwerk.envs import palette
from zugwerk.envs.batch import Array
from zugwerk.games.race.course import Course, DrawnCourse
from zugwerk.games.race.geometry import Point, Vector, in_squares, minus
from zugwerk.games.race.track import GOAL, CellMap

_WIDTH, _HEIGHT, _MARGIN = 480, 360, 2
_CAR_RADIUS, _PEN_RADIUS = 4, 1


def picture(course: Course, cars: Mapping[str, tuple[Point, Vector]]) -> Array:
    """`cars` has a point and a velocity for each colour. A car is a dot, with its last move as a line."""
    paper = course.paper
    road = np.array([np.frombuffer(row, np.uint8) for row in course.road_rows()])
    ys, xs = np.nonzero(road)
    drawn = xs + ys * paper.on_sheet((0, 1)) + paper.on_sheet(course.low)
    middle = complex(drawn.real.min() + drawn.real.max(), drawn.imag.min() + drawn.imag.max()) / 2
    scale = min(_WIDTH / (np.ptp(drawn.real) + 2 * _MARGIN), _HEIGHT / (np.ptp(drawn.imag) + 2 * _MARGIN))
    places = middle + (np.arange(_WIDTH) - _WIDTH / 2 + 1j * (_HEIGHT / 2 - np.arange(_HEIGHT)[:, None])) / scale
    # Each pixel shows the nearest point of the nearest row, which on hexagons makes bricks.
    y_axis = paper.on_sheet((0, 1))
    rows = np.rint(places.imag / y_axis.imag).astype(int)
    columns = np.rint(places.real - rows * y_axis.real).astype(int)
    rows, columns = (rows - course.low[1] + 1).clip(0, len(road) + 1), columns - course.low[0] + 1
    shades = np.pad(road, 1)
    if isinstance(course.track, CellMap):
        for x, y in course.track.points_of(GOAL):
            shades[y + 1, x + 1] = 2
    colours = np.array([palette.RULING, palette.PAPER, palette.INK], np.uint8)
    pixels: Array = colours[shades[rows, columns.clip(0, road.shape[1] + 1)]]

    def stroke(a: complex, b: complex, radius: float, colour: tuple[int, int, int]) -> None:
        share = ((places - a) / (b - a)).real.clip(0, 1) if a != b else 0
        pixels[abs(a + share * (b - a) - places) * scale <= radius] = colour

    if isinstance(course, DrawnCourse):
        a, b = (paper.on_sheet(in_squares(end)) for end in course.lines[-1])
        stroke(a, b, _PEN_RADIUS, palette.INK)
    for colour, (point, velocity) in cars.items():
        at = paper.on_sheet(point)
        stroke(paper.on_sheet(minus(point, velocity)), at, _PEN_RADIUS, palette.PLAYERS[colour])
        stroke(at, at, _CAR_RADIUS, palette.PLAYERS[colour])
    return pixels
