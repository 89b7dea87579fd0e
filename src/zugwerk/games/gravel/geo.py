"""Lengths and directions on the WGS84 ellipsoid, for the short stretches that ways are made of."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, hypot, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[float, float]
"""Latitude and longitude, in degrees."""

EQUATOR_METRES_PER_DEGREE = 111_319.490793
ECCENTRICITY_SQUARED = 0.00669437999014


def metres_per_degree(latitude: float) -> tuple[float, float]:
    """How long a degree is at `latitude`, to the north and to the east."""
    angle = radians(latitude)
    flattened = 1 - ECCENTRICITY_SQUARED * sin(angle) ** 2
    across = EQUATOR_METRES_PER_DEGREE / sqrt(flattened)
    return across * (1 - ECCENTRICITY_SQUARED) / flattened, across * cos(angle)


def offset(origin: Point, point: Point) -> tuple[float, float]:
    """The metres from `origin` to `point`, to the north and to the east."""
    north, east = metres_per_degree((origin[0] + point[0]) / 2)
    return (point[0] - origin[0]) * north, (point[1] - origin[1]) * east


def shifted(origin: Point, north: float, east: float) -> Point:
    """The point so many metres north and east of `origin`."""
    per_latitude, per_longitude = metres_per_degree(origin[0])
    return origin[0] + north / per_latitude, origin[1] + east / per_longitude


def distance(origin: Point, point: Point) -> float:
    return hypot(*offset(origin, point))


def length(line: Sequence[Point]) -> float:
    return sum(distance(a, b) for a, b in pairwise(line))


def metres_along(line: Sequence[Point]) -> list[float]:
    """How far each point of `line` is from its beginning."""
    return list(accumulate((distance(a, b) for a, b in pairwise(line)), initial=0.0))


def bearing(origin: Point, point: Point) -> float:
    """Degrees clockwise from north."""
    north, east = offset(origin, point)
    return degrees(atan2(east, north)) % 360


def turn(heading: float, towards: float) -> float:
    """The turn from one bearing to another: above -180 (left) and up to 180 (right)."""
    return 180 - (180 - towards + heading) % 360


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def first_metres(line: Sequence[Point], metres: float) -> list[Point]:
    """The beginning of `line`, or all of it if it is shorter."""
    part = [line[0]]
    for a, b in pairwise(line):
        piece = distance(a, b)
        if piece > metres:
            return [*part, between(a, b, metres / piece)] if metres > 0 else part
        part.append(b)
        metres -= piece
    return part


class Foot(NamedTuple):
    """Where a point meets a line: how far beside it, and how far along."""

    beside: float
    along: float


def feet(line: Sequence[Point], point: Point) -> list[Foot]:
    """The place nearest to `point` on each segment of `line`."""
    per_latitude, per_longitude = metres_per_degree(point[0])
    flat = [((lon - point[1]) * per_longitude, (lat - point[0]) * per_latitude) for lat, lon in line]
    found, along = [], 0.0
    for (x, y), (next_x, next_y) in pairwise(flat):
        dx, dy = next_x - x, next_y - y
        piece = hypot(dx, dy)
        share = min(1.0, max(0.0, -(x * dx + y * dy) / piece**2)) if piece else 0.0
        found.append(Foot(hypot(x + share * dx, y + share * dy), along + share * piece))
        along += piece
    return found or [Foot(hypot(*flat[0]), 0.0)]


def rounded(point: Point) -> list[float]:
    """`point` for JSON, at OpenStreetMap's precision."""
    return [round(point[0], 7), round(point[1], 7)]


class Bounds(NamedTuple):
    south: float
    west: float
    north: float
    east: float

    @classmethod
    def of(cls, points: Sequence[Point]) -> "Bounds":
        latitudes, longitudes = zip(*points, strict=True)
        return cls(min(latitudes), min(longitudes), max(latitudes), max(longitudes))

    @classmethod
    def around(cls, point: Point, metres: float) -> "Bounds":
        return cls(*point, *point).padded(metres)

    @property
    def centre(self) -> Point:
        return (self.south + self.north) / 2, (self.west + self.east) / 2

    def padded(self, metres: float) -> "Bounds":
        north, east = metres_per_degree(min(89, max(abs(self.south), abs(self.north))))
        up, across = metres / north, metres / east
        return Bounds(self.south - up, self.west - across, self.north + up, self.east + across)

    def holds(self, point: Point) -> bool:
        return self.south <= point[0] <= self.north and self.west <= point[1] <= self.east

    def meets(self, other: "Bounds") -> bool:
        return (
            self.south <= other.north
            and other.south <= self.north
            and self.west <= other.east
            and other.west <= self.east
        )
