"""Exact plane geometry, but for lengths, which are the `paper`'s. Grid points count squares, and shapes thousandths."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd
from typing import NamedTuple, TypeAlias

FINE = 1000

Point: TypeAlias = tuple[int, int]
Vector: TypeAlias = tuple[int, int]
Corner: TypeAlias = tuple[int, int]
Ring: TypeAlias = tuple[Corner, ...]
Exact: TypeAlias = int | Fraction
# Anywhere on the sheet, in thousandths. Where a move meets the border, these are not whole.
Place: TypeAlias = tuple[Exact, Exact]

REST: Vector = (0, 0)


def plus(point: Point, vector: Vector) -> Point:
    return point[0] + vector[0], point[1] + vector[1]


def minus(end: Sequence[int], start: Sequence[int]) -> Vector:
    return end[0] - start[0], end[1] - start[1]


def fine(point: Point) -> Corner:
    """A grid point in thousandths."""
    return point[0] * FINE, point[1] * FINE


def in_squares(place: Place) -> list[float]:
    """A place as files and people write it: in squares, to three decimals."""
    return [value // FINE if value % FINE == 0 else value / FINE for value in map(round, place)]


def spelled(place: Place) -> str:
    """A place for a message, such as `(10, 4.5)`."""
    return "({}, {})".format(*in_squares(place))


def side(a: Place, b: Place, place: Place) -> Exact:
    """Positive if `place` is on the left looking from `a` to `b`, negative on the right, and zero in line."""
    return (b[0] - a[0]) * (place[1] - a[1]) - (b[1] - a[1]) * (place[0] - a[0])


def between(start: Place, end: Place, share: Exact) -> Place:
    """The place that lies `share` of the way from `start` to `end`."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def clamped(share: Fraction) -> Fraction:
    return min(max(share, Fraction(0)), Fraction(1))


def twice_area(ring: Ring) -> int:
    """Positive if the ring runs anticlockwise."""
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(ring, ring[1:] + ring[:1], strict=True))


def points_passed(start: Point, velocity: Vector) -> list[Point]:
    """The grid points that a move passes exactly through, in order, with its end and without its start."""
    count = gcd(*velocity)
    return [plus(start, (velocity[0] * k // count, velocity[1] * k // count)) for k in range(1, count + 1)]


class Crossing(NamedTuple):
    """A move goes through a line at the share `at` of its length; `sign` is +1 forwards and −1 backwards."""

    at: Fraction
    sign: int


class Line(NamedTuple):
    """A segment with both its ends, in thousandths. Forwards is to the left, looking from `a` to `b`."""

    a: Corner
    b: Corner

    def is_past(self, place: Place) -> bool:
        return side(self.a, self.b, place) >= 0

    def crossing(self, start: Place, end: Place) -> Crossing | None:
        """How the move from `start` to `end` goes through the line, if it does."""
        before, after = side(self.a, self.b, start), side(self.a, self.b, end)
        if (before >= 0) == (after >= 0) or side(start, end, self.a) * side(start, end, self.b) > 0:
            return None
        return Crossing(Fraction(before, before - after), 1 if after >= 0 else -1)
