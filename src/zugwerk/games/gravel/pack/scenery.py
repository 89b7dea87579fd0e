"""What a map draws beside its ways: forest, water, towns, closed roads and rails."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from zugwerk.games.gravel.geo import Bounds, Point

SCENERY_UNITS_PER_DEGREE = 100_000
AREA_KINDS = ("forest", "water", "town", "municipality", "outline")
LINE_KINDS = ("major", "closed", "rail", "river", "stream")
KINDS = AREA_KINDS + LINE_KINDS
SCENERY_ARRAYS = {
    "kind": "B",
    **dict.fromkeys(("name", "south", "west", "north", "east", "first_ring", "first_point", "lat", "lon"), "i"),
}


@dataclass(frozen=True, eq=False, repr=False)
class Scenery:
    """Shapes that are only drawn. A line has one ring; an area has its border and then its holes."""

    kind: "array[int]"
    name: "array[int]"
    south: "array[int]"
    west: "array[int]"
    north: "array[int]"
    east: "array[int]"
    first_ring: "array[int]"
    first_point: "array[int]"
    lat: "array[int]"
    lon: "array[int]"
    texts: Sequence[str]

    def shapes_in(self, bounds: Bounds) -> list[int]:
        south, west, north, east = (degrees * SCENERY_UNITS_PER_DEGREE for degrees in bounds)
        boxes = enumerate(zip(self.south, self.west, self.north, self.east, strict=True))
        return [shape for shape, (s, w, n, e) in boxes if s <= north and n >= south and w <= east and e >= west]

    def rings(self, shape: int) -> list[list[Point]]:
        lat, lon, first, scale = self.lat, self.lon, self.first_point, SCENERY_UNITS_PER_DEGREE
        rings = range(self.first_ring[shape], self.first_ring[shape + 1])
        return [[(lat[i] / scale, lon[i] / scale) for i in range(first[ring], first[ring + 1])] for ring in rings]
