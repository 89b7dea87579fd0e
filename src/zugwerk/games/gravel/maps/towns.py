"""Towns: built-up land with a margin, where nothing is rolled; and the exclusion zone for a town's name."""

from typing import Any

import numpy as np
import shapely

from zugwerk.errors import InputError
from zugwerk.games.gravel.maps.arrays import Array, Plane, batches, offsets, polygons_in, runs
from zugwerk.games.gravel.maps.circles import joined_circles
from zugwerk.games.gravel.maps.graph import Columns
from zugwerk.games.gravel.maps.scenery import SHAPES_AT_ONCE, areas_of
from zugwerk.games.gravel.pack.model import PLACE_KINDS, Pack
from zugwerk.games.gravel.pack.network import UNITS_PER_DEGREE
from zugwerk.games.gravel.pack.places import search_places
from zugwerk.games.gravel.settings import Zone

MARGIN_METRES = 30
AROUND_STREETS_METRES = 60
SAMPLES_AN_EDGE = 8
SURELY_INSIDE_METRES = 300
"""A shorter edge between two points of one town is taken to stay in it."""

NAMED_TOWN_METRES = 600
"""How far a place's own point may lie from its built-up land."""
SMALLEST_HOLE_SQUARE_METRES = 100_000
MOST_EDITABLE_POINTS = 2000


def towns_from_land(built_up: Array, plane: Plane) -> Array:
    """Built-up land in degrees as towns on `plane`. Areas that touch are one town."""
    south_to_north = built_up[np.argsort(shapely.bounds(built_up)[:, 1])]
    bands = (plane.flatten(polygons_in(south_to_north[part])) for part in batches(len(built_up), SHAPES_AT_ONCE))
    return _joined([_union(shapely.buffer(band, MARGIN_METRES, quad_segs=4)) for band in bands])


def towns_from_streets(columns: Columns, residential_ways: Array, plane: Plane) -> Array:
    """For a map with no land use: everything near a junction with a residential arm."""
    tails = columns["arm_tail"]
    arms, streets = np.bincount(tails), np.bincount(tails, np.repeat(residential_ways[columns["edge_way"]], 2))
    junctions = np.flatnonzero((arms > 2) & (streets > 0))
    x, y = _vertices_on(plane, columns, junctions[np.argsort(columns["vertex_lat"][junctions])])
    return _joined(
        [joined_circles(x[part], y[part], AROUND_STREETS_METRES) for part in batches(len(x), SHAPES_AT_ONCE)]
    )


def mark_towns(columns: Columns, towns: Array, plane: Plane) -> None:
    """Note in `columns` which town each vertex is in, and how much of each edge is in one."""
    town = columns["vertex_town"] = _town_at(towns, *_vertices_on(plane, columns, slice(None)))
    tail, head = columns["arm_tail"].reshape(-1, 2).T
    built_up = (town[tail] > 0) * np.uint8(255)
    may_leave = (town[tail] > 0) & (columns["edge_metres"] > SURELY_INSIDE_METRES)
    leaving = np.flatnonzero((town[tail] != town[head]) | may_leave)
    for part in batches(len(leaving)):
        inside = _town_at(towns, *_samples(columns, leaving[part], plane)).reshape(-1, SAMPLES_AN_EDGE) > 0
        built_up[leaving[part]] = inside.sum(axis=1) * 255 // SAMPLES_AN_EDGE
    columns["edge_built_up"] = built_up


def town_zone(pack: Pack, name: str, near: tuple[float, float] | None = None) -> dict[str, Any]:
    """The exclusion zone for the town `name`: its built-up land, not its forest. Of namesakes, the one `near` a point.

    Where the map has the municipality's border, that is all built-up land inside it, so a city comes with its districts
    and without its neighbours.
    """
    found = search_places(pack, name, count=50, kinds=PLACE_KINDS)
    if not found:
        raise InputError(
            f"The map {pack.name} has no place called {name[:60]!r}.", "gravel-unknown-place", name=name[:60]
        )
    namesakes = [place for place in found if place["name"] == found[0]["name"]]
    place = min(namesakes, key=lambda each: np.hypot(*np.subtract(each["position"], near))) if near else found[0]
    plane, centre = Plane(place["position"]), shapely.Point(0, 0)
    towns = plane.flatten(areas_of(pack.scenery, "town"))
    borders = [
        each for each in plane.flatten(areas_of(pack.scenery, "municipality", place["name"])) if each.contains(centre)
    ]
    if borders:
        border = shapely.make_valid(min(borders, key=shapely.area))
        land = polygons_in(shapely.intersection(shapely.make_valid(towns[shapely.intersects(towns, border)]), border))
    else:
        apart = shapely.distance(towns, centre)
        land = polygons_in(towns[apart <= min(NAMED_TOWN_METRES, apart.min(initial=np.inf))])
    if not len(land):
        message = f"The map shows no built-up land for {place['name']}; draw the zone instead."
        raise InputError(message, "gravel-no-built-up-land", name=place["name"])
    rings = [
        tuple((round(lat, 6), round(lon, 6)) for lon, lat in ring.coords[:-1])
        for ring in plane.in_degrees(_editable(land))
    ]
    return Zone(place["name"], rings=tuple(rings)).dump()


def _editable(land: Array) -> Array:
    """The rings of `land`, without small holes and with few enough corners to drag."""
    tolerance = 10.0
    while True:
        rings = shapely.get_rings(polygons_in(shapely.simplify(land, tolerance)))
        sizes = shapely.area(shapely.polygons(rings))
        borders = shapely.is_ccw(shapely.get_rings(shapely.orient_polygons(shapely.simplify(land, tolerance))))
        least = np.where(borders, min(sizes.max(), 20 * tolerance**2), SMALLEST_HOLE_SQUARE_METRES + 20 * tolerance**2)
        rings = rings[sizes >= least]
        if shapely.get_num_coordinates(rings).sum() <= MOST_EDITABLE_POINTS:
            return np.asarray(rings)
        tolerance *= 1.5


def _union(areas: Array) -> Array:
    return polygons_in(shapely.disjoint_subset_union_all(areas))


def _joined(bands: list[Array]) -> Array:
    """The towns of several bands of the map, of which some reach into the next."""
    return bands[0] if len(bands) == 1 else _union(np.concatenate([np.empty(0, object), *bands]))


def _vertices_on(plane: Plane, columns: Columns, rows: Array | slice) -> tuple[Array, Array]:
    return plane.xy(columns["vertex_lon"][rows] / UNITS_PER_DEGREE, columns["vertex_lat"][rows] / UNITS_PER_DEGREE)


def _samples(columns: Columns, edges: Array, plane: Plane) -> tuple[Array, Array]:
    """Points spread evenly along each of `edges`."""
    between = np.diff(columns["first_point"])[edges]
    first, last = offsets(between + 2)[:-1], offsets(between + 2)[1:] - 1
    degrees = np.empty((2, last[-1] + 1))
    for row, axis in zip(degrees, ("lon", "lat"), strict=True):
        row[first], row[last] = columns[f"vertex_{axis}"][columns["arm_tail"].reshape(-1, 2)[edges].T]
        row[runs(first + 1, between)] = columns[f"point_{axis}"][runs(columns["first_point"][edges], between)]
    x, y = plane.xy(*degrees / UNITS_PER_DEGREE)
    along = np.insert(np.cumsum(np.hypot(np.diff(x), np.diff(y))), 0, 0)
    shares = (np.arange(SAMPLES_AN_EDGE) + 0.5) / SAMPLES_AN_EDGE
    wanted = (np.outer(along[first], 1 - shares) + np.outer(along[last], shares)).ravel()
    return np.interp(wanted, along, x), np.interp(wanted, along, y)


def _town_at(towns: Array, x: Array, y: Array) -> Array:
    found = np.zeros(len(x), np.int32)
    order = np.argsort(y)
    x, y = x[order], y[order]
    bounds = shapely.bounds(towns)
    spans = zip(towns, bounds[:, ::2].tolist(), np.searchsorted(y, bounds[:, 1::2]).tolist(), strict=True)
    for number, (town, (west, east), (first, last)) in enumerate(spans, 1):
        band = x[first:last]
        near = first + ((west <= band) & (band <= east)).nonzero()[0]
        if len(near):
            found[order[near[shapely.contains_xy(town, x[near], y[near])]]] = number
            shapely.destroy_prepared(town)
    return found
