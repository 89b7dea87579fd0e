"""The fold that turns the cube into the star. It decides how the board is drawn, and nothing about the rules."""

from itertools import product
from math import copysign
from typing import TypeAlias

from zugwerk.games.star.board import Cell, coordinates

Point: TypeAlias = tuple[float, float, float]


def fold(x: float, y: float, z: float) -> Point:
    """Where a point of the cube, each coordinate from 0 to 8, lies in the star, whose tips are at (±1, ±1, ±1)."""
    offsets = [coordinate / 4 - 1 for coordinate in (x, y, z)]
    axes = sorted(range(3), key=lambda axis: -abs(offsets[axis]))
    a, b, c = (abs(offsets[axis]) for axis in axes)
    folded = dict(zip(axes, (a - (b - c) / 2, (b + c) / 2, c), strict=True))
    return copysign(folded[0], offsets[0]), copysign(folded[1], offsets[1]), copysign(folded[2], offsets[2])


def cell_corners(cell: Cell) -> list[Point]:
    """The eight corners of `cell` in the star, with z changing fastest and x slowest."""
    x, y, z = coordinates(cell)
    return [fold(x + dx, y + dy, z + dz) for dx, dy, dz in product((0, 1), repeat=3)]


def cell_centre(cell: Cell) -> Point:
    """Where the middle of `cell` lies in the star."""
    x, y, z = coordinates(cell)
    return fold(x + 0.5, y + 0.5, z + 0.5)
