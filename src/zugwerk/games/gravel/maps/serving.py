"""What the web app needs of a map beyond the rules: where to look first, and how much of it a ride takes along."""

from typing import Any

import numpy as np
import shapely

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.maps.arrays import Plane, polygons_in
from zugwerk.games.gravel.maps.cutting import cut_pack
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import UNITS_PER_DEGREE
from zugwerk.games.gravel.planning.planner import LONGEST_WISH_KM
from zugwerk.games.gravel.routing.starts import suggest_starts
from zugwerk.games.gravel.settings import Settings

LONG_MOVE_KM = 6
"""There and back: about twice what a move takes in the preset with the longest ones."""
OUTLINE_DEGREES = 0.03


def overview(pack: Pack) -> dict[str, Any]:
    """What a planning page opens on. `start` is a junction near the middle of the ways."""
    lat, lon = (np.asarray(units) / UNITS_PER_DEGREE for units in (pack.network.vertex_lat, pack.network.vertex_lon))
    x, y = Plane((float(np.median(lat)), float(np.median(lon)))).xy(lon, lat)
    middle = pack.network.position(int(np.argmin(np.hypot(x, y))))
    suggested = suggest_starts(pack, middle, count=1)
    start = suggested[0]["position"] if suggested else geo.rounded(middle)
    about = {"name": pack.name, "id": pack.id, "practice": pack.practice, "elevation": pack.elevation}
    return about | {"bounds": list(pack.bounds), "start": start}


def ride_pack(pack: Pack, settings: Settings) -> Pack:
    """All of `pack` that a ride within its budgets can reach. Equal settings give an equal pack on any device."""
    budgets = (settings.total_km, settings.km and 2 * settings.km, settings.moves and LONG_MOVE_KM * settings.moves)
    return cut_pack(pack, settings.require_start(), min([LONGEST_WISH_KM, *filter(None, budgets)]))


def region_outlines() -> list[dict[str, Any]]:
    """Geofabrik's regions, roughly: a world to point at for those who have no map yet."""
    from zugwerk.games.gravel.maps.geofabrik import Geofabrik

    outlines = []
    for name, ground in Geofabrik().outlines():
        parts = polygons_in(shapely.simplify(np.array([ground]), OUTLINE_DEGREES))
        if len(parts):
            middle = max(parts, key=shapely.area).representative_point()
            rings = [[[round(lat, 3), round(lon, 3)] for lon, lat in part.exterior.coords[:-1]] for part in parts]
            outlines.append({"name": name, "middle": [round(middle.y, 3), round(middle.x, 3)], "rings": rings})
    return outlines
