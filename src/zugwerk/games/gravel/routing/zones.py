"""Exclusion zones: which ways they turn into dead ends, and where."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, inf, sin, tau

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.routing.junctions import Link, Ways
from zugwerk.games.gravel.settings import Zone

GRAZING_METRES = 100
"""A way may run this far inside a zone."""
CIRCLE_CORNERS = 180
MOST_BANDS = 400

Side = tuple[Point, Point]
Stretch = tuple[float, float]


class Area:
    """The ground that a zone covers. Its sides are filed by bands of latitude, so a test looks at few of them."""

    def __init__(self, zone: Zone) -> None:
        rings: Sequence[Sequence[Point]] = zone.rings
        if zone.centre:
            angles = [tau * corner / CIRCLE_CORNERS for corner in range(CIRCLE_CORNERS)]
            rings = [[geo.shifted(zone.centre, zone.radius * cos(a), zone.radius * sin(a)) for a in angles]]
        if not rings:
            raise InputError(
                f"The zone {zone.name}: on a map, give a centre and a radius, or rings.", "gravel-bad-zone"
            )
        self.name = zone.name
        self.bounds = Bounds.of([point for ring in rings for point in ring])
        bands = min(MOST_BANDS, sum(map(len, rings)))
        self._band_height = (self.bounds.north - self.bounds.south) / bands or 1
        self._bands: defaultdict[int, list[Side]] = defaultdict(list)
        for ring in rings:
            for side in pairwise([*ring, ring[0]]):
                for band in self._bands_of(*side):
                    self._bands[band].append(side)

    def holds(self, point: Point) -> bool:
        lat, lon = point
        if not self.bounds.holds(point):
            return False
        crossed = sum(
            (a[0] > lat) != (b[0] > lat) and lon < a[1] + (lat - a[0]) * (b[1] - a[1]) / (b[0] - a[0])
            for a, b in self._bands.get(self._bands_of(point, point)[0], ())
        )
        return crossed % 2 == 1

    def crossings(self, a: Point, b: Point) -> set[float]:
        """The shares of the way from `a` to `b` at which it crosses the border."""
        west, east = sorted((a[1], b[1]))
        up, across = b[0] - a[0], b[1] - a[1]
        shares = set()
        for band in self._bands_of(a, b):
            for c, d in self._bands.get(band, ()):
                if (c[1] < west and d[1] < west) or (c[1] > east and d[1] > east):
                    continue
                if skew := up * (d[1] - c[1]) - across * (d[0] - c[0]):
                    share = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / skew
                    on_side = ((c[0] - a[0]) * across - (c[1] - a[1]) * up) / skew
                    if 0 <= share <= 1 and 0 <= on_side <= 1:
                        shares.add(share)
        return shares

    def _bands_of(self, a: Point, b: Point) -> range:
        south, north = max(min(a[0], b[0]), self.bounds.south), min(max(a[0], b[0]), self.bounds.north)
        first, last = (int((lat - self.bounds.south) // self._band_height) for lat in (south, north))
        return range(first, last + 1)


class Zones:
    """A ride's zones, laid over its ways."""

    def __init__(self, ways: Ways, zones: Iterable[Zone]) -> None:
        self._ways = ways
        self._areas = [Area(zone) for zone in zones]
        self._stretches: dict[int, list[Stretch]] = {}

    def edge_along(self, link: Link) -> float | None:
        """The metres along `link` to the edge of a zone that it would run more than 100 m inside, if there is one."""
        for begin, end in self._inside(link) if self._areas else ():
            before = self._depth_beyond(self._ways.link(link.back), GRAZING_METRES) if begin == 0 else 0
            after = self._depth_beyond(link, GRAZING_METRES) if end == link.metres else 0
            if before + end - begin + after > GRAZING_METRES:
                return begin
        return None

    def barred_edges(self) -> frozenset[int]:
        """The edges of all links that `edge_along` cuts."""
        ways = self._ways
        near = {edge for area in self._areas for edge in ways.network.edges_near(area.bounds) if ways.open_edges[edge]}
        barred: set[int] = set()
        while near:
            link = ways.link_along(2 * near.pop())
            edges = {arm >> 1 for arm in link.arms}
            near -= edges
            if self.edge_along(link) is not None:
                barred |= edges
        return frozenset(barred)

    def _depth_beyond(self, link: Link, allowance: float, first: bool = True) -> float:
        """The fewest metres still inside after the end of `link`, for a group that rides on."""
        onward = [each for each in self._ways.links_at(link.head) if each.arm != link.back]
        depth = 0.0 if first and not onward else inf
        for each in onward:
            stretches = self._inside(each)
            inside = stretches[0][1] if stretches and stretches[0][0] == 0 else 0
            if inside < each.metres:
                depth = min(depth, inside)
            elif inside < allowance:
                # A floor for each link keeps the search short in a thicket of tiny ones.
                depth = min(depth, inside + self._depth_beyond(each, allowance - max(inside, 20), first=False))
        return depth

    def _inside(self, link: Link) -> list[Stretch]:
        if link.arm not in self._stretches:
            stretches = self._stretches[link.arm] = self._measure(link)
            self._stretches[link.back] = [(link.metres - end, link.metres - begin) for begin, end in stretches[::-1]]
        return self._stretches[link.arm]

    def _measure(self, link: Link) -> list[Stretch]:
        line = self._ways.network.line(link.arms)
        box = Bounds.of(line)
        areas = [area for area in self._areas if area.bounds.meets(box)]
        cuts = [sorted({share for area in areas for share in area.crossings(*side)}) for side in pairwise(line)]
        if not any(cuts):
            return [(0, link.metres)] if any(area.holds(line[0]) for area in areas) else []
        stretches: list[Stretch] = []
        along = 0.0
        for (a, b), shares in zip(pairwise(line), cuts, strict=True):
            piece = geo.distance(a, b)
            for low, high in pairwise([0.0, *shares, 1.0]):
                begin, along = along, along + (high - low) * piece
                if along > begin and any(area.holds(geo.between(a, b, (low + high) / 2)) for area in areas):
                    stretches.append((stretches.pop()[0] if stretches and stretches[-1][1] == begin else begin, along))
        return [(begin, link.metres if end == along else end) for begin, end in stretches]
