"""The part of the sheet that closed borders enclose, with exact answers about points and moves."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from operator import attrgetter
from typing import NamedTuple

from zugwerk.games.caching import cached_property
from zugwerk.games.race.geometry import FINE, Corner, Line, Place, Point, Ring, side
from zugwerk.games.race.paper import Paper

OUTSIDE, BORDER, INSIDE = range(3)
BUCKET = 4 * FINE
_BOXES_KEPT = 5000


class Edge(NamedTuple):
    """A piece of border from `a` to `b`. `before` is the corner before `a`, on the ring numbered `ring`."""

    before: Corner
    a: Corner
    b: Corner
    ring: int


class Foot(NamedTuple):
    """A place on an edge."""

    place: Place
    edge: Edge


class Change(NamedTuple):
    """At the share `at` of its length, a move leaves the region or enters it."""

    at: Fraction
    leaving: bool


class Region:
    """What lies within an odd number of `rings`. For `changes`, the region must be on the left of every ring."""

    def __init__(self, rings: Sequence[Ring], paper: Paper) -> None:
        self._paper = paper
        self.edges = [
            Edge(ring[k - 2], ring[k - 1], ring[k], number)
            for number, ring in enumerate(rings)
            for k in range(len(ring))
        ]
        xs, ys = zip(*(edge.a for edge in self.edges), strict=True)
        self.low: Point = (min(xs) // FINE, min(ys) // FINE)
        self.high: Point = (-(-max(xs) // FINE), -(-max(ys) // FINE))
        self.buckets: dict[Point, set[int]] = defaultdict(set)
        self._bands: dict[int, set[int]] = defaultdict(set)
        self._rows: dict[int, bytes] = {}
        self._boxes: dict[tuple[int, int, int, int], list[Edge]] = {}
        for number, edge in enumerate(self.edges):
            for bucket in squares_along(edge.a, edge.b, BUCKET):
                self.buckets[bucket].add(number)
                self._bands[bucket[1]].add(number)

    def locate(self, place: Corner) -> int:
        """Whether a place is `OUTSIDE`, on the `BORDER` or `INSIDE`."""
        (x, y), inside = place, False
        for number in self._bands.get(y // BUCKET, ()):
            _, a, b, _ = self.edges[number]
            turn = side(a, b, place)
            if turn == 0 and min(a, b) <= (x, y) <= max(a, b):
                return BORDER
            inside ^= (a[1] <= y) != (b[1] <= y) and (turn > 0) == (a[1] <= y)
        return INSIDE if inside else OUTSIDE

    def locate_point(self, point: Point) -> int:
        """As `locate`, for a grid point."""
        (left, bottom), (right, top), (x, y) = self.low, self.high, point
        return self.row(y)[x - left] if left <= x <= right and bottom <= y <= top else OUTSIDE

    def row(self, y: int) -> bytes:
        """`locate_point` for each point of a row, from the column of `low` to that of `high`."""
        if y not in self._rows:
            self._rows[y] = self._scan(y * FINE)
        return self._rows[y]

    def _scan(self, y: int) -> bytes:
        left = self.low[0]
        row = bytearray(self.high[0] - left + 1)
        flips: list[int] = []
        on_border: list[int] = []
        for number in self._bands.get(y // BUCKET, ()):
            _, a, b, _ = self.edges[number]
            (ax, ay), (bx, by) = (a, b) if a[1] <= b[1] else (b, a)
            if ay == y == by:
                on_border += range(-(-min(ax, bx) // FINE), max(ax, bx) // FINE + 1)
            elif ay <= y <= by:
                column, rest = divmod(ax * (by - ay) + (bx - ax) * (y - ay), (by - ay) * FINE)
                if rest == 0:
                    on_border.append(column)
                if y < by:
                    flips.append(column + 1 - left)
        flips.sort()
        for first, beyond in zip(flips[::2], flips[1::2], strict=True):
            row[first:beyond] = bytes([INSIDE]) * (beyond - first)
        for column in on_border:
            row[column - left] = BORDER
        return bytes(row)

    def edges_near(self, start: Place, end: Place, margin: int = 0) -> list[Edge]:
        """At least the edges that come within `margin` of the box around two places."""
        columns, rows = sorted((start[0], end[0])), sorted((start[1], end[1]))
        left, right = (columns[0] - margin) // BUCKET, (columns[1] + margin) // BUCKET
        bottom, top = (rows[0] - margin) // BUCKET, (rows[1] + margin) // BUCKET
        box = left, right, bottom, top
        if box not in self._boxes:
            if len(self._boxes) > _BOXES_KEPT:
                self._boxes.clear()
            buckets = product(range(left, right + 1), range(bottom, top + 1))
            numbers = {number for bucket in buckets for number in self.buckets.get(bucket, ())}
            self._boxes[box] = [self.edges[number] for number in sorted(numbers)]
        return self._boxes[box]

    def changes(self, start: Place, end: Place, touch: bool) -> list[Change]:
        """Where a move leaves and enters the region, in order. With `touch`, the border belongs to the region."""
        found = []
        dx, dy = end[0] - start[0], end[1] - start[1]
        level = dx * start[1] - dy * start[0]
        for edge in self.edges_near(start, end) if start != end else ():
            _, (ax, ay), (bx, by), _ = edge
            # Most edges lie wholly on one side of the move. This is `side` for both ends, written out for speed.
            if (dx * ay - dy * ax - level) * (dx * by - dy * bx - level) > 0:
                continue
            contact = _contact(edge, start, end)
            if contact is None:
                continue
            at, before, after = contact
            if at > 0 and before == (OUTSIDE if touch else INSIDE):
                found.append(Change(at, not touch))
            if at < 1 and after == (OUTSIDE if touch else INSIDE):
                found.append(Change(at, touch))
        # The sort is stable, so a move that only grazes the border keeps its two changes in order.
        return sorted(found, key=attrgetter("at"))

    def snap(self, place: Place, reach: int) -> Foot | None:
        """The nearest place on the border, if there is one within `reach` thousandths."""
        # Where the axes are slanted, a coordinate can differ by more than the distance.
        paper, edges = self._paper, self.edges_near(place, place, 2 * reach)
        feet = [Foot(paper.nearest(Line(edge.a, edge.b), place), edge) for edge in edges]
        best = min(feet, key=lambda foot: paper.squared_distance(foot.place, place), default=None)
        return best if best and paper.squared_distance(best.place, place) <= reach**2 else None

    def way_along(self, one: Foot, other: Foot) -> int | None:
        """How far it is along the border between two places, the shorter way round; None if their rings differ."""
        if one.edge.ring != other.edge.ring:
            return None
        before, rings = self._lengths
        first, second = (before[edge] + self._paper.distance(edge.a, place) for place, edge in (one, other))
        return min(abs(first - second), rings[one.edge.ring] - abs(first - second))

    @cached_property
    def _lengths(self) -> tuple[dict[Edge, int], dict[int, int]]:
        """The length of a ring before each edge, and of each ring."""
        before, rings = {}, defaultdict[int, int](int)
        for edge in self.edges:
            before[edge] = rings[edge.ring]
            rings[edge.ring] += self._paper.distance(edge.a, edge.b)
        return before, rings


def squares_along(a: Corner, b: Corner, size: int) -> set[Point]:
    """The squares of side `size` that the segment from `a` to `b` meets, and a few beside them."""
    (ax, ay), (dx, dy) = a, (b[0] - a[0], b[1] - a[1])
    pieces = max(abs(dx), abs(dy)) // size + 1
    squares: set[Point] = set()
    for piece in range(pieces):
        left, right = sorted((ax + dx * k // pieces) // size for k in (piece, piece + 1))
        bottom, top = sorted((ay + dy * k // pieces) // size for k in (piece, piece + 1))
        squares.update((x, y) for x in range(left, right + 1) for y in range(bottom, top + 1))
    return squares


def _contact(edge: Edge, start: Place, end: Place) -> tuple[Fraction, int, int] | None:
    """Where a move meets an edge, and what it is in just before and just after. `edge.b` counts for the next edge."""
    _, a, b, _ = edge
    side_of_a = side(start, end, a)
    if side_of_a == 0:
        if not min(start, end) <= a <= max(start, end):
            return None
        axis = 0 if start[0] != end[0] else 1
        dx, dy = end[0] - start[0], end[1] - start[1]
        at = Fraction(a[axis] - start[axis], end[axis] - start[axis])
        return at, _around_corner(edge, (a[0] - dx, a[1] - dy)), _around_corner(edge, (a[0] + dx, a[1] + dy))
    if side_of_a * side(start, end, b) >= 0:
        return None
    before, after = side(a, b, start), side(a, b, end)
    if before * after > 0:
        return None
    at = Fraction(before, before - after)
    return (at, INSIDE, OUTSIDE) if before > after else (at, OUTSIDE, INSIDE)


def _around_corner(edge: Edge, towards: Place) -> int:
    """What one is in on setting off from the corner `edge.a` towards a place."""
    sides = side(edge.before, edge.a, towards), side(edge.a, edge.b, towards)
    deciding = min(sides) if side(edge.before, edge.a, edge.b) >= 0 else max(sides)
    return INSIDE if deciding > 0 else BORDER if deciding == 0 else OUTSIDE
