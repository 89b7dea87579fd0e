"""The 512 cells of the cube, and the names that they take from the star's eight tips."""

import re
from typing import TypeAlias

from zugwerk.errors import InputError

Cell: TypeAlias = int
"""A cell of the cube, numbered 64 x + 8 y + z."""
Tip: TypeAlias = int
"""A tip of the star, numbered from 1 to 8 as in S1 to S8."""
Vector: TypeAlias = tuple[int, int, int]

CELLS = range(512)
CORNERS: dict[Tip, Vector] = {
    1: (0, 0, 0),
    2: (7, 7, 0),
    3: (7, 0, 7),
    4: (0, 7, 7),
    5: (7, 7, 7),
    6: (0, 0, 7),
    7: (0, 7, 0),
    8: (7, 0, 0),
}
HOME_LAYERS = range(4)

_TIP_AT = {corner: tip for tip, corner in CORNERS.items()}
_CELL_NAME = re.compile(r"[Ss]([1-8])[.·]([0-3])([0-3])([0-3])")


def cell_at(x: int, y: int, z: int) -> Cell:
    """The cell with these coordinates, each from 0 to 7."""
    return 64 * x + 8 * y + z


def coordinates(cell: Cell) -> Vector:
    """The x, y and z of `cell`."""
    return cell // 64, cell // 8 % 8, cell % 8


def shifted(cell: Cell, step: Vector) -> Cell | None:
    """The cell one `step` from `cell`, or None if that is off the board."""
    x, y, z = coordinates(cell)
    x, y, z = x + step[0], y + step[1], z + step[2]
    return cell_at(x, y, z) if 0 <= x < 8 and 0 <= y < 8 and 0 <= z < 8 else None


def octant(cell: Cell) -> Tip:
    """The tip in whose eighth of the cube `cell` lies."""
    x, y, z = coordinates(cell)
    return _TIP_AT[x // 4 * 7, y // 4 * 7, z // 4 * 7]


def distances(cell: Cell, tip: Tip) -> Vector:
    """How far `cell` is from `tip` along each axis."""
    return coordinates(cell ^ cell_at(*CORNERS[tip]))  # Flipping a coordinate's three bits mirrors it.


def cell_from(tip: Tip, offsets: Vector) -> Cell:
    """The cell at these distances from `tip`."""
    return cell_at(*offsets) ^ cell_at(*CORNERS[tip])


def layer(cell: Cell, tip: Tip) -> int:
    """The sum of the three distances between `cell` and `tip`."""
    return sum(distances(cell, tip))


def are_neighbours(tip: Tip, other: Tip) -> bool:
    """Whether the two tips' corners differ in exactly one coordinate."""
    return layer(cell_at(*CORNERS[other]), tip) == 7


def spoke(tip: Tip) -> tuple[Cell, ...]:
    """The four cells from `tip` to the centre."""
    return tuple(cell_from(tip, (distance, distance, distance)) for distance in range(4))


NAMES = tuple("S{}.{}{}{}".format(octant(cell), *distances(cell, octant(cell))) for cell in CELLS)


def cell_name(cell: Cell) -> str:
    """The name of `cell` as files write it, such as `S2.123`."""
    return NAMES[cell]


def parse_cell(name: str) -> Cell:
    """The cell called `name`, written with `.` or `·` and in either letter case."""
    match = _CELL_NAME.fullmatch(name)
    if match is None:
        raise InputError(
            f"{name[:20]!r} is not a cell; write a tip from S1 to S8 and three distances from 0 to 3, as in S2.123.",
            "star-bad-cell",
            cell=name[:20],
        )
    tip, x, y, z = map(int, match.groups())
    return cell_from(tip, (x, y, z))
