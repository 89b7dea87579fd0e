"""The ways that a bicycle may use, as flat arrays: a region loads without making an object for each way.

An *edge* joins two *vertices*. An *arm* is an edge seen from one of its ends: arm `2 * edge` runs the way it was
drawn, and `arm ^ 1` is the same edge from the other end.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count
from typing import Literal, get_args

from zugwerk.games.gravel.geo import Bounds, Point, between, metres_per_degree

UNITS_PER_DEGREE = 10_000_000
UNITS_PER_METRE = 10
BAND = 50_000
"""Vertices are sorted by bands of latitude this wide, then by longitude. That order is the spatial index."""
LONG_EDGE_METRES = 600.0

# An edge's flags.
FORWARD, BACKWARD, ROUGH, UNSIGNED_PATH, FERRY, ROUNDABOUT, CLOSED_AT_TIMES = (1 << bit for bit in range(7))
# An edge's traits. Unlike its flags, they do not decide whether it is open.
BUSY, OFF_GROUND = 1, 2
"""`OFF_GROUND` is a bridge, a tunnel or a ferry."""
# A vertex's flags. Ways do not meet at a barrier or a ford: each ends there, in a vertex of its own.
BARRIER, WATER, MAP_EDGE, FEDERAL_ROAD = (1 << bit for bit in range(4))

Surface = Literal["paved", "gravel", "trail", "ferry"]
SURFACES: tuple[Surface, ...] = get_args(Surface)
PAVED, GRAVEL, TRAIL, AFLOAT = range(len(SURFACES))

NETWORK_ARRAYS = {
    **dict.fromkeys(("vertex_lat", "vertex_lon", "vertex_town", "first_arm", "arms", "arm_tail"), "i"),
    **dict.fromkeys(("edge_way", "first_point", "point_lat", "point_lon", "way_name", "way_ref"), "i"),
    **dict.fromkeys(("vertex_flags", "edge_flags", "edge_surface", "edge_built_up"), "B"),
    **dict.fromkeys(("vertex_node", "point_node"), "q"),
    "edge_metres": "f",
    "edge_traits": "B",
    **dict.fromkeys(("vertex_height", "point_height"), "i"),
}
OPTIONAL_ARRAYS = ("edge_traits", "vertex_height", "point_height")
"""These may be empty, and a file then leaves them out."""


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    vertex_lat: "array[int]"
    vertex_lon: "array[int]"
    vertex_flags: "array[int]"
    vertex_town: "array[int]"
    """The town's number, from 1; 0 in open country."""
    vertex_node: "array[int]"
    """OpenStreetMap's ids. A pack for the phone leaves them out, as it does `point_node`."""
    first_arm: "array[int]"
    """Where each vertex's arms begin in `arms`, and where the last ones end."""
    arms: "array[int]"
    arm_tail: "array[int]"
    """The vertex that each arm leaves."""
    edge_metres: "array[float]"
    edge_flags: "array[int]"
    edge_surface: "array[int]"
    edge_built_up: "array[int]"
    """How much of the edge lies in a town, from 0 to 255."""
    edge_way: "array[int]"
    first_point: "array[int]"
    """Where the points between each edge's ends begin, and where the last ones end."""
    point_lat: "array[int]"
    point_lon: "array[int]"
    point_node: "array[int]"
    way_name: "array[int]"
    way_ref: "array[int]"
    texts: Sequence[str]
    """The names and refs of the ways. The first is empty."""
    edge_traits: "array[int]" = field(default_factory=lambda: array("B"))
    vertex_height: "array[int]" = field(default_factory=lambda: array("i"))
    point_height: "array[int]" = field(default_factory=lambda: array("i"))

    def position(self, vertex: int) -> Point:
        return self.vertex_lat[vertex] / UNITS_PER_DEGREE, self.vertex_lon[vertex] / UNITS_PER_DEGREE

    def arms_at(self, vertex: int) -> Sequence[int]:
        return self.arms[self.first_arm[vertex] : self.first_arm[vertex + 1]]

    def head(self, arm: int) -> int:
        """The vertex that `arm` leads to."""
        return self.arm_tail[arm ^ 1]

    def line(self, arms: Sequence[int]) -> list[Point]:
        """The shape of a run of arms, both ends included."""
        lat, lon = self.point_lat, self.point_lon
        points = [self.position(self.arm_tail[arms[0]])]
        for arm in arms:
            points += [(lat[i] / UNITS_PER_DEGREE, lon[i] / UNITS_PER_DEGREE) for i in self._between(arm)]
            points.append(self.position(self.head(arm)))
        return points

    def height(self, vertex: int) -> float:
        """In metres; 0 on a map without heights."""
        return self.vertex_height[vertex] / UNITS_PER_METRE if self.vertex_height else 0

    def heights(self, arms: Sequence[int]) -> list[float]:
        """The height of each point of `line(arms)`. Empty on a map without heights."""
        if not (arms and self.vertex_height):
            return []
        units = [self.vertex_height[self.arm_tail[arms[0]]]]
        for arm in arms:
            units += map(self.point_height.__getitem__, self._between(arm))
            units.append(self.vertex_height[self.head(arm)])
        return [each / UNITS_PER_METRE for each in units]

    def nodes(self, arms: Sequence[int]) -> list[int]:
        """OpenStreetMap's id for each point of `line(arms)`."""
        nodes = [self.vertex_node[self.arm_tail[arms[0]]]]
        for arm in arms:
            nodes += [self.point_node[i] for i in self._between(arm)]
            nodes.append(self.vertex_node[self.head(arm)])
        return nodes

    def label(self, arm: int) -> str:
        """What a sign would call the way: its name, else its ref, else nothing."""
        way = self.edge_way[arm >> 1]
        return self.texts[self.way_name[way] or self.way_ref[way]]

    def is_busy(self, edge: int) -> bool:
        """Whether it is a secondary or tertiary road. A map from before the traits knows only the roads' numbers."""
        if self.edge_traits:
            return bool(self.edge_traits[edge] & BUSY)
        return self.edge_surface[edge] == PAVED and self.way_ref[self.edge_way[edge]] > 0

    def same_road(self, arm: int, other: int) -> bool:
        """Whether two arms share their way, a name or a ref."""
        way, other_way = self.edge_way[arm >> 1], self.edge_way[other >> 1]
        return way == other_way or any(
            column[way] and self._values(column[way]) & self._values(column[other_way])
            for column in (self.way_name, self.way_ref)
        )

    def vertices_in(self, bounds: Bounds) -> Iterator[int]:
        south, west, north, east = (round(degrees * UNITS_PER_DEGREE) for degrees in bounds)
        lat, lon = self.vertex_lat, self.vertex_lon
        everything = range(len(lat))

        def order(vertex: int) -> tuple[int, int]:
            return lat[vertex] // BAND, lon[vertex]

        for band in range(max(south, lat[0] - BAND) // BAND, min(north, lat[-1] + BAND) // BAND + 1):
            first = bisect_left(everything, (band, west), key=order)
            last = bisect_left(everything, (band, east + 1), lo=first, key=order)
            yield from (vertex for vertex in range(first, last) if south <= lat[vertex] <= north)

    def edges_near(self, bounds: Bounds) -> set[int]:
        """Every edge that enters `bounds`, and some that come close."""
        near = self.vertices_in(bounds.padded(LONG_EDGE_METRES / 2))
        edges = {arm >> 1 for vertex in near for arm in self.arms_at(vertex)}
        south, west, north, east = bounds
        up, across = (1.02 / metres for metres in metres_per_degree(min(89, max(abs(south), abs(north)))))
        for edge, lat, lon, reach in self._long_edges:
            if (
                south - reach * up <= lat <= north + reach * up
                and west - reach * across <= lon <= east + reach * across
            ):
                edges.add(edge)
        return edges

    @cached_property
    def _long_edges(self) -> list[tuple[int, float, float, float]]:
        """Each with the middle between its ends, and half its length: it gets no farther from there."""
        found = []
        for edge in compress(count(), map(LONG_EDGE_METRES.__lt__, self.edge_metres)):
            lat, lon = between(self.position(self.arm_tail[2 * edge]), self.position(self.head(2 * edge)), 0.5)
            found.append((edge, lat, lon, self.edge_metres[edge] / 2))
        return found

    def _between(self, arm: int) -> range:
        points = range(self.first_point[arm >> 1], self.first_point[(arm >> 1) + 1])
        return points[::-1] if arm & 1 else points

    def _values(self, text: int) -> set[str]:
        return {value.strip() for value in self.texts[text].split(";")} - {""}
