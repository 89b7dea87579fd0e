"""The thirteen kinds of piece, and the lines along which they travel."""

from enum import Enum, StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from zugwerk.games.star.board import CORNERS, HOME_LAYERS, Cell, Tip, Vector, layer, octant, shifted, spoke

Seat: TypeAlias = int
"""A player, numbered from 0 in turn order."""
Line: TypeAlias = tuple[Cell, ...]
"""The cells that a piece passes on its way in one direction, nearest first."""


class Kind(StrEnum):
    """A kind of piece. Its value is its letter."""

    PAWN = "P"
    KNIGHT = "N"
    BISHOP = "B"
    UNICORN = "U"
    ROOK = "R"
    QUEEN = "Q"
    KING = "K"
    DUCHESS = "D"
    GOVERNOR = "G"
    ARCHBISHOP = "A"
    CHANCELLOR = "C"
    AMAZON = "Z"
    NIGHTRIDER = "H"


class Piece(NamedTuple):
    """A piece of one seat's army."""

    kind: Kind
    seat: Seat


class Gait(Enum):
    """A way of moving: the distances that one step covers, in any order and sign, and whether the step repeats."""

    ROOK = ((0, 0, 1),), True
    BISHOP = ((0, 1, 1),), True
    UNICORN = ((1, 1, 1),), True
    NIGHTRIDER = ((0, 1, 2),), True
    KNIGHT = ((0, 1, 2),), False
    KING = ((0, 0, 1), (0, 1, 1), (1, 1, 1)), False

    def __init__(self, shapes: tuple[Vector, ...], repeats: bool) -> None:
        self.repeats = repeats
        self.steps = tuple(
            (x, y, z) for x, y, z in product(range(-2, 3), repeat=3) if tuple(sorted(map(abs, (x, y, z)))) in shapes
        )


GAITS: dict[Kind, tuple[Gait, ...]] = {
    Kind.PAWN: (),
    Kind.KNIGHT: (Gait.KNIGHT,),
    Kind.BISHOP: (Gait.BISHOP,),
    Kind.UNICORN: (Gait.UNICORN,),
    Kind.ROOK: (Gait.ROOK,),
    Kind.QUEEN: (Gait.ROOK, Gait.BISHOP, Gait.UNICORN),
    Kind.KING: (Gait.KING,),
    Kind.DUCHESS: (Gait.ROOK, Gait.UNICORN),
    Kind.GOVERNOR: (Gait.BISHOP, Gait.UNICORN),
    Kind.ARCHBISHOP: (Gait.BISHOP, Gait.KNIGHT),
    Kind.CHANCELLOR: (Gait.ROOK, Gait.KNIGHT),
    Kind.AMAZON: (Gait.ROOK, Gait.BISHOP, Gait.UNICORN, Gait.KNIGHT),
    Kind.NIGHTRIDER: (Gait.NIGHTRIDER,),
}

VALUES: dict[Kind, int] = {
    Kind.KING: 0,
    Kind.QUEEN: 9,
    Kind.ROOK: 5,
    Kind.BISHOP: 3,
    Kind.KNIGHT: 3,
    Kind.UNICORN: 3,
    Kind.PAWN: 1,
    Kind.DUCHESS: 7,
    Kind.GOVERNOR: 6,
    Kind.ARCHBISHOP: 7,
    Kind.CHANCELLOR: 8,
    Kind.AMAZON: 12,
    Kind.NIGHTRIDER: 5,
}
"""What the pieces count as material, in pawns, and in the order in which players are shown them."""
INVENTOR_VALUES = VALUES | {Kind.GOVERNOR: 5, Kind.ARCHBISHOP: 6, Kind.CHANCELLOR: 7, Kind.AMAZON: 11}


def ray(cell: Cell, step: Vector) -> Line:
    """The cells that repeating `step` reaches from `cell`, up to the edge of the board."""
    following = shifted(cell, step)
    return () if following is None else (following, *ray(following, step))


@cache
def gait_lines(gait: Gait, cell: Cell, wormhole: bool) -> tuple[Line, ...]:
    """Where `gait` leads from `cell` on an empty board: the straight lines, then those that bend in the wormhole."""
    rays = (ray(cell, step) for step in gait.steps)
    straight = tuple(line if gait.repeats else line[:1] for line in rays if line)
    return straight + _wormhole_lines(cell) if wormhole and gait is Gait.UNICORN else straight


@cache
def lines(kind: Kind, cell: Cell, wormhole: bool) -> tuple[Line, ...]:
    """Where a piece other than a pawn goes from `cell` on an empty board."""
    return tuple(line for gait in GAITS[kind] for line in gait_lines(gait, cell, wormhole))


def _wormhole_lines(cell: Cell) -> tuple[Line, ...]:
    tip = octant(cell)
    own = spoke(tip)
    if cell not in own:
        return ()
    inward = own[own.index(cell) + 1 :]
    # The way into the opposite spoke is straight, so the unicorn has it anyway.
    return tuple(inward + spoke(other)[::-1] for other in CORNERS if abs(other - tip) not in (0, 4))


@cache
def pawn_advances(tip: Tip, cell: Cell) -> tuple[Line, ...]:
    """The lines along which a pawn from `tip` steps forward: two cells long from its home, otherwise one."""
    reach = 2 if layer(cell, tip) in HOME_LAYERS else 1
    return tuple(line[:reach] for step in _forward(tip, Gait.ROOK) if (line := ray(cell, step)))


@cache
def pawn_captures(tip: Tip, cell: Cell) -> tuple[Cell, ...]:
    """The cells on which a pawn from `tip` captures."""
    return tuple(target for step in _forward(tip, Gait.BISHOP) if (target := shifted(cell, step)) is not None)


def _forward(tip: Tip, gait: Gait) -> list[Vector]:
    away = [-1 if coordinate else 1 for coordinate in CORNERS[tip]]
    return [step for step in gait.steps if all(part in (0, sign) for part, sign in zip(step, away, strict=True))]
