"""The drawn map: vector tiles cut from a pack, by the server for planning and by the phone on the ride."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import asinh, atan, degrees, pi, radians, sinh, tan

from zugwerk.errors import InputError
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.output import mvt
from zugwerk.games.gravel.output.mvt import EXTENT, MARGIN, Layer, Pixel
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import PAVED, SURFACES
from zugwerk.games.gravel.pack.places import amenities_in
from zugwerk.games.gravel.pack.scenery import AREA_KINDS, KINDS, SCENERY_UNITS_PER_DEGREE, Scenery

FINEST_ZOOM = 14
ALL_WAYS_ZOOM = 11
MAIN_WAYS_ZOOM = 10
WAY_NAMES_ZOOM = 14
DISTRICT_ZOOM = 10
"""A finer tile looks only at the shapes of its ancestor at this zoom, and not at those of the whole map."""
SHAPE_ZOOMS = {
    "outline": 0,
    "forest": 0,
    "water": 0,
    "town": 0,
    "major": 8,
    "river": 8,
    "rail": 10,
    "stream": 12,
    "closed": 14,
}
"""From which zoom on each kind of shape is drawn."""
PLACE_ZOOMS = {"city": 0, "town": 7, "village": 10, "suburb": 11, "hamlet": 12}
SMALL_PLACES_ZOOM = 13
AMENITY_ZOOMS = {"station": 11, "parking": 14}
AMENITIES_ZOOM = 13
SMALLEST_AREA_PIXELS = 24
GRAIN_PIXELS = 6
"""A point this near to the one before it is left out, except at the finest zoom. A screen's pixel is 8 of a tile's."""


class _Tile:
    def __init__(self, zoom: int, x: int, y: int) -> None:
        self.zoom, self._size, self._left, self._top = zoom, EXTENT << zoom, x * EXTENT, y * EXTENT
        up = max(0, zoom - DISTRICT_ZOOM)
        self.district = zoom - up, x >> up, y >> up
        north, west = self._point(-MARGIN, -MARGIN)
        south, east = self._point(EXTENT + MARGIN, EXTENT + MARGIN)
        self.bounds = Bounds(south, west, north, east)

    def pixels(self, points: Iterable[Point]) -> list[Pixel]:
        across, down = self._size / 360, self._size / 2 / pi
        left, top = self._size / 2 - self._left, self._size / 2 - self._top
        grain = GRAIN_PIXELS if self.zoom < FINEST_ZOOM else 1
        kept: list[Pixel] = []
        for lat, lon in points:
            pixel = round(left + lon * across), round(top - asinh(tan(radians(lat))) * down)
            if not kept or abs(pixel[0] - kept[-1][0]) + abs(pixel[1] - kept[-1][1]) >= grain:
                kept.append(pixel)
        return kept if kept[-1] == pixel else [*kept, pixel]

    def _point(self, x: int, y: int) -> Point:
        latitude = degrees(atan(sinh(pi * (1 - 2 * (self._top + y) / self._size))))
        return latitude, (self._left + x) / self._size * 360 - 180


def draw_tile(pack: Pack, zoom: int, x: int, y: int) -> bytes:
    """The layers `scenery`, `ways`, `places` and `amenities` of one tile. Each feature has a `kind`, some a `name`."""
    if not (0 <= zoom <= FINEST_ZOOM and 0 <= x < 1 << zoom and 0 <= y < 1 << zoom):
        raise InputError(f"There is no tile {zoom}/{x}/{y}.", "gravel-no-tile")
    tile = _Tile(zoom, x, y)
    layers = [_scenery, _ways, _places] + [_amenities] * bool(pack.amenities)
    return b"".join(layer(pack, tile).encode() for layer in layers)


@lru_cache(maxsize=16)
def _shapes_of(scenery: Scenery, zoom: int, x: int, y: int) -> list[int]:
    return scenery.shapes_in(_Tile(zoom, x, y).bounds)


def _scenery(pack: Pack, tile: _Tile) -> Layer:
    layer, scenery = Layer("scenery"), pack.scenery
    smallest = SMALLEST_AREA_PIXELS * 360 / (EXTENT << tile.zoom) * SCENERY_UNITS_PER_DEGREE
    south, west, north, east = (degrees * SCENERY_UNITS_PER_DEGREE for degrees in tile.bounds)
    for shape in _shapes_of(scenery, *tile.district):
        if scenery.south[shape] > north or scenery.north[shape] < south:
            continue
        if scenery.west[shape] > east or scenery.east[shape] < west:
            continue
        kind = KINDS[scenery.kind[shape]]
        if tile.zoom < SHAPE_ZOOMS.get(kind, FINEST_ZOOM + 1):
            continue
        if kind not in AREA_KINDS:
            layer.add(mvt.LINE, mvt.clip_line(tile.pixels(scenery.rings(shape)[0])), {"kind": kind})
        elif scenery.east[shape] - scenery.west[shape] + scenery.north[shape] - scenery.south[shape] >= smallest:
            layer.add(mvt.POLYGON, mvt.clip_polygon(map(tile.pixels, scenery.rings(shape))), {"kind": kind})
    return layer


def _ways(pack: Pack, tile: _Tile) -> Layer:
    layer, network = Layer("ways"), pack.network
    if tile.zoom < MAIN_WAYS_ZOOM:
        return layer
    lines: defaultdict[tuple[str, str], list[list[Pixel]]] = defaultdict(list)
    for edge in sorted(network.edges_near(tile.bounds)):
        surface = network.edge_surface[edge]
        numbered = surface == PAVED and network.way_ref[network.edge_way[edge]]
        if numbered or tile.zoom >= ALL_WAYS_ZOOM:
            name = network.label(2 * edge) if tile.zoom >= WAY_NAMES_ZOOM else ""
            kind: str = "road" if numbered else SURFACES[surface]
            lines[kind, name] += mvt.clip_line(tile.pixels(network.line([2 * edge])))
    for (kind, name), parts in lines.items():
        layer.add(mvt.LINE, parts, {"kind": kind, "name": name})
    return layer


def _places(pack: Pack, tile: _Tile) -> Layer:
    layer = Layer("places")
    for name, kind, lat, lon in pack.places:
        if tile.zoom >= PLACE_ZOOMS.get(kind, SMALL_PLACES_ZOOM) and tile.bounds.holds((lat, lon)):
            layer.add(mvt.POINT, [tile.pixels([(lat, lon)])], {"kind": kind, "name": name})
    return layer


def _amenities(pack: Pack, tile: _Tile) -> Layer:
    layer = Layer("amenities")
    for name, kind, lat, lon in amenities_in(pack, tile.bounds) if tile.zoom >= ALL_WAYS_ZOOM else ():
        if tile.zoom >= AMENITY_ZOOMS.get(kind, AMENITIES_ZOOM):
            layer.add(mvt.POINT, [tile.pixels([(lat, lon)])], {"kind": kind, "name": name})
    return layer
