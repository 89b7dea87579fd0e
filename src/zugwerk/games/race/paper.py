"""The paper that a track is on: its steps, its lengths, and where a point lies on the sheet.

Which side of a line a place is on, and where two lines meet, are the same on any paper. That is in `geometry`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import hypot, isqrt, sqrt
from typing import Literal, TypeAlias

from zugwerk.games.race.geometry import FINE, REST, Exact, Line, Place, Vector, between, clamped, plus, side

PaperName: TypeAlias = Literal["square", "hex"]

_STRAIGHT: tuple[Vector, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))


@dataclass(frozen=True)
class Paper:
    """A grid whose nearest points are one unit apart. The unit is called a square, whatever its shape."""

    name: PaperName
    steps: tuple[Vector, ...] = field(repr=False)
    """To a point's neighbours. The first four change one component only."""
    tile: tuple[complex, ...] = field(repr=False)
    """Half of the edge of the shape that the paper is ruled in, from a grid point. The neighbours rule the rest."""
    slant: int = field(default=0, repr=False)
    """Twice the cosine of the angle between the axes."""
    up: int = 1
    """Whether y runs up the sheet, 1, or down it, −1."""

    def accelerations(self, neighbours: int) -> tuple[Vector, ...]:
        """How a move may change the velocity under the option `neighbours`, beginning with not at all."""
        return REST, *self.steps[:neighbours]

    def upright(self, vector: Vector) -> Vector:
        """A vector as players read it, with y up."""
        return vector[0], vector[1] * self.up

    def on_sheet(self, place: Sequence[float]) -> complex:
        """Where a place is drawn, with y up."""
        return complex(place[0] + place[1] * self.slant / 2, place[1] * self._row_height)

    def from_sheet(self, drawn: complex) -> tuple[float, float]:
        """The inverse of `on_sheet`."""
        y = drawn.imag / self._row_height
        return drawn.real - y * self.slant / 2, y

    @property
    def _row_height(self) -> float:
        return self.up * sqrt(1 - self.slant**2 / 4)

    def speed(self, velocity: Vector) -> float:
        drawn = self.on_sheet(velocity)
        return hypot(drawn.real, drawn.imag)

    def squared_distance(self, a: Place, b: Place = REST) -> Exact:
        dx, dy = a[0] - b[0], a[1] - b[1]
        return dx * dx + self.slant * dx * dy + dy * dy

    def distance(self, a: Place, b: Place) -> int:
        """Rounded down."""
        return isqrt(int(self.squared_distance(a, b)))

    def foot(self, line: Line, place: Place) -> Fraction:
        """Where `place` lies along a line, seen square to it: 0 at `a`, 1 at `b`."""
        whole = self.squared_distance(*line)
        return Fraction(whole + self.squared_distance(line.a, place) - self.squared_distance(line.b, place), 2 * whole)

    def nearest(self, line: Line, place: Place) -> Place:
        """The place on a segment that is nearest to `place`."""
        return between(*line, clamped(self.foot(line, place)))

    def squared_offset(self, line: Line, place: Place) -> Fraction:
        """The square of the distance from a line to `place`, measured square to the line, in squares."""
        return Fraction(side(*line, place) ** 2 * (4 - self.slant**2), 4 * self.squared_distance(*line) * FINE**2)

    def is_fast(self, velocity: Vector) -> bool:
        """Whether a velocity leads beyond a neighbouring point."""
        return velocity != REST and velocity not in self.steps

    def skidding(self, velocity: Vector) -> list[Vector]:
        """What a skid slows a velocity to: each component shrinks by 1 until its size is at most 1."""
        vx, vy = (it - 1 if it > 1 else it + 1 if it < -1 else it for it in velocity)
        return [(vx, vy)]


class _Hexagons(Paper):
    def skidding(self, velocity: Vector) -> list[Vector]:
        """No step shrinks both components, so a skid takes the one that brakes hardest, or either of two."""
        if not self.is_fast(velocity):
            return [velocity]
        slowed = [plus(velocity, step) for step in self.steps]
        least = min(map(self.squared_distance, slowed))
        return [it for it in slowed if self.squared_distance(it) == least]


_SQUARE_STEPS = (*_STRAIGHT, (1, 1), (-1, 1), (-1, -1), (1, -1))
_SIDE = 1j / sqrt(3)

SQUARES = Paper("square", _SQUARE_STEPS, (1, 0, 1j))
# A cell map's rows are counted from the top.
ROWS = Paper("square", _SQUARE_STEPS, SQUARES.tile, up=-1)
# Axial coordinates: (q, r) is drawn at (q + r/2, r·√3/2), and the grid points are the hexagons' centres.
HEXAGONS = _Hexagons(
    "hex", (*_STRAIGHT, (-1, 1), (1, -1)), (_SIDE / 2 - 0.5, _SIDE, _SIDE / 2 + 0.5, 0.5 - _SIDE / 2), slant=1
)
PAPERS: Mapping[str, Paper] = {paper.name: paper for paper in (SQUARES, HEXAGONS)}
