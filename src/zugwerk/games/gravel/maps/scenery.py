"""What is drawn but not ridden: forest, water, towns, and the roads and rails that are closed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from zugwerk.games.gravel.maps import access
from zugwerk.games.gravel.maps.arrays import Array, Texts, batches, offsets, plain, runs
from zugwerk.games.gravel.pack.scenery import AREA_KINDS, KINDS, SCENERY_ARRAYS, SCENERY_UNITS_PER_DEGREE, Scenery

SIMPLIFY_DEGREES = 3e-5
SHAPES_AT_ONCE = 50_000
CLOSED_BUT_DRAWN = access.OPEN | access.OPEN_IF_SIGNED | {"steps"}
MUNICIPAL_LEVELS = ("4", "6", "7", "8")
"""Most municipalities are level 8 or 7. Large cities are their own district, or even their own state."""
WAY_KEYS = ("landuse", "natural", "waterway", "railway", "tunnel", "footway")
"""The keys that decide how a way is drawn, beyond those that decide whether it is open."""


def area_kind(tags: access.Tags) -> str | None:
    landuse, natural = access.values(tags, "landuse"), tags.get("natural")
    if landuse & access.BUILT_UP:
        return "town"
    if "forest" in landuse or natural == "wood":
        return "forest"
    if natural == "water" or landuse & {"reservoir", "basin"} or tags.get("waterway") == "riverbank":
        return "water"
    is_municipal = tags.get("boundary") == "administrative" and tags.get("admin_level") in MUNICIPAL_LEVELS
    return "municipality" if is_municipal and "type" in tags and "name" in tags else None


def line_kind(tags: access.Tags) -> str | None:
    highway = tags.get("highway")
    if highway in access.MAJOR:
        return "major"
    if highway in CLOSED_BUT_DRAWN:
        is_clutter = "service" in tags or "footway" in tags or tags.get("area") == "yes"
        return None if is_clutter else "closed"
    if tags.get("tunnel", "no") != "no":
        return None
    if tags.get("railway") in ("rail", "light_rail", "narrow_gauge") and "service" not in tags:
        return "rail"
    return {"river": "river", "canal": "river", "stream": "stream"}.get(tags.get("waterway", ""))


def simplified(geometries: Array) -> Array:
    return np.asarray(shapely.simplify(geometries, SIMPLIFY_DEGREES, preserve_topology=False))


class Shapes:
    """Geometries in degrees, gathered under keys. Of those with one key, the largest stands."""

    def __init__(self) -> None:
        nothing = np.empty(0, np.int64)
        self._parts = [(nothing, nothing, np.empty(0, object), np.empty(0, object))]

    def add(self, keys: Array, kinds: Array, geometries: Array, name: str = "") -> None:
        # Built-up land stays exact, since the rules depend on it.
        drawn = np.where(kinds == KINDS.index("town"), geometries, simplified(geometries))
        self._parts.append((keys, kinds, np.full(len(keys), name, object), drawn))

    def take(self) -> tuple[Array, Array, Array]:
        """The kinds, the names and the geometries."""
        keys, kinds, names, geometries = map(np.concatenate, zip(*self._parts, strict=True))
        self._parts.clear()
        order = np.lexsort((-shapely.length(geometries), keys))
        kept = order[np.unique(keys[order], return_index=True)[1]]
        return kinds[kept], names[kept], geometries[kept]


def make_scenery(kinds: Array, names: Sequence[str] | Array, geometries: Array) -> Scenery:
    """Geometries in degrees as the arrays of a pack: kind by kind, and neighbours together."""
    texts = Texts()
    numbers = np.array([texts.number(name) for name in names], np.int32)
    west, south = shapely.bounds(geometries).T[:2]
    order = np.lexsort((west, np.nan_to_num(south) // 0.005, kinds))
    rows = (order[part] for part in batches(max(1, len(order)), SHAPES_AT_ONCE))
    made = [_columns(kinds[each], numbers[each], geometries[each]) for each in rows]

    def column(name: str) -> Array:
        whole = np.concatenate([columns[name] for columns in made])
        return offsets(whole) if name.startswith("first_") else whole

    return Scenery(**{name: plain(column(name), code) for name, code in SCENERY_ARRAYS.items()}, texts=texts.listed())


def _columns(kinds: Array, names: Array, geometries: Array) -> dict[str, Array]:
    """The arrays for geometries that are sorted by kind, with sizes in the place of `first_ring` and `first_point`."""
    parts, owners = shapely.get_parts(geometries, return_index=True)
    parts, inner_owners = shapely.get_parts(parts, return_index=True)
    owners = owners[inner_owners]
    is_area = kinds[owners] < len(AREA_KINDS)
    fitting = (shapely.get_dimensions(parts) == np.where(is_area, 2, 1)) & ~shapely.is_empty(parts)
    parts, owners, is_area = parts[fitting], owners[fitting], is_area[fitting]

    # Areas sort before lines, so their rings come first.
    area_rings, ring_owners = shapely.get_rings(parts[is_area], return_index=True)
    rings = np.concatenate([area_rings, parts[~is_area]])
    degrees = [*shapely.bounds(parts).T, *shapely.get_coordinates(rings).T]
    units = (np.rint(each * SCENERY_UNITS_PER_DEGREE).astype(np.int32) for each in degrees)
    return dict(zip(("west", "south", "east", "north", "lon", "lat"), units, strict=True)) | {
        "kind": kinds[owners],
        "name": names[owners],
        "first_ring": np.maximum(1, np.bincount(ring_owners, minlength=len(parts))),
        "first_point": shapely.get_num_coordinates(rings),
    }


def geometries_of(scenery: Scenery, shapes: Array) -> Array:
    """These shapes, given in rising order, as geometries in degrees."""
    first_ring, first_point = np.asarray(scenery.first_ring), np.asarray(scenery.first_point)
    is_area = np.asarray(scenery.kind)[shapes] < len(AREA_KINDS)

    def points_of(chosen: Array) -> tuple[Array, Array, Array]:
        ring_counts = first_ring[chosen + 1] - first_ring[chosen]
        rings = runs(first_ring[chosen], ring_counts)
        sizes = first_point[rings + 1] - first_point[rings]
        rows = runs(first_point[rings], sizes)
        points = np.column_stack([np.asarray(scenery.lon)[rows], np.asarray(scenery.lat)[rows]])
        return points / SCENERY_UNITS_PER_DEGREE, offsets(sizes), offsets(ring_counts)

    found = np.empty(len(shapes), object)
    if is_area.any():
        points, rings, polygons = points_of(shapes[is_area])
        found[is_area] = shapely.from_ragged_array(shapely.GeometryType.POLYGON, points, (rings, polygons))
    if not is_area.all():
        points, rings, _ = points_of(shapes[~is_area])
        found[~is_area] = shapely.from_ragged_array(shapely.GeometryType.LINESTRING, points, (rings,))
    return found


def areas_of(scenery: Scenery, kind: str, name: str | None = None) -> Any:
    """The areas of one kind, and perhaps of one name, as valid geometries in degrees."""
    chosen = np.asarray(scenery.kind) == KINDS.index(kind)
    if name is not None:
        chosen &= np.asarray(scenery.name) == (scenery.texts.index(name) if name in scenery.texts else -1)
    return shapely.make_valid(geometries_of(scenery, np.flatnonzero(chosen)))
