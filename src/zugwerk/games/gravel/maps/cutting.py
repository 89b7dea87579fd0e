"""A pack for one ride, cut from a map."""

from dataclasses import replace

import numpy as np
import shapely

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Bounds, Point
from zugwerk.games.gravel.maps import graph
from zugwerk.games.gravel.maps.arrays import Plane
from zugwerk.games.gravel.maps.importer import bounds_of
from zugwerk.games.gravel.maps.scenery import geometries_of, make_scenery
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import MAP_EDGE, UNITS_PER_DEGREE, Network
from zugwerk.games.gravel.pack.places import amenities_in
from zugwerk.games.gravel.pack.scenery import KINDS
from zugwerk.games.gravel.settings import MEETING_METRES

MARGIN_METRES = 1000


def reach_of(km: float) -> float:
    """How many metres from its start a ride of `km` in all may need the map."""
    return max(km * 500, MEETING_METRES) + MARGIN_METRES


def cut_pack(pack: Pack, centre: Point, km: float) -> Pack:
    """All of `pack` that a ride of `km` in all, starting at `centre`, can get to. OpenStreetMap's ids are left out."""
    radius, centre = reach_of(km), (centre[0], centre[1])
    network = cut_network(pack, centre, radius)
    circle = Plane(centre).in_degrees(shapely.Point(0, 0).buffer(radius))
    scenery = pack.scenery
    shapes = np.array(scenery.shapes_in(Bounds.around(centre, radius)), np.int64)
    geometries, kinds = geometries_of(scenery, shapes), np.asarray(scenery.kind)[shapes]
    shapely.prepare(circle)
    outline = kinds == KINDS.index("outline")
    geometries[outline] = shapely.intersection(shapely.make_valid(geometries[outline]), circle)
    kept = shapely.intersects(circle, geometries)
    covered = shapely.union_all(geometries[outline & kept])
    bounds = bounds_of(circle if covered.is_empty else covered)
    names = [scenery.texts[scenery.name[shape]] for shape in shapes[kept].tolist()]
    return replace(
        pack,
        bounds=bounds,
        network=network,
        relief=pack.relief and pack.relief.within(bounds),
        scenery=make_scenery(kinds[kept], names, geometries[kept]),
        places=[place for place in pack.places if geo.distance(centre, (place.lat, place.lon)) <= radius],
        amenities=[
            place for place in amenities_in(pack, bounds) if geo.distance(centre, (place.lat, place.lon)) <= radius
        ],
    )


def cut_network(pack: Pack, centre: Point, radius: float) -> Network:
    """The edges with an end within `radius` metres of `centre`."""
    columns = graph.columns_of(pack.network)
    x, y = Plane(centre).xy(columns["vertex_lon"] / UNITS_PER_DEGREE, columns["vertex_lat"] / UNITS_PER_DEGREE)
    tails = columns["arm_tail"].reshape(-1, 2)
    kept = (np.hypot(x, y) <= radius)[tails].any(axis=1)
    if not kept.any():
        message = f"The map {pack.name} has no ways near {centre[0]:.5f},{centre[1]:.5f}; give the latitude first."
        raise InputError(message, "gravel-start-off-map")
    columns["vertex_flags"] = columns["vertex_flags"].copy()
    columns["vertex_flags"][tails[~kept]] |= MAP_EDGE
    columns["vertex_node"] = columns["point_node"] = np.empty(0, np.int64)
    return graph.make_network(columns, pack.network.texts, np.flatnonzero(kept))
