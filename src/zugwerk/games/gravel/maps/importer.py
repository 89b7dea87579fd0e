"""From OpenStreetMap files to a map."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from zugwerk.errors import InputError
from zugwerk.games.gravel.garbage import collector_paused
from zugwerk.games.gravel.geo import Bounds
from zugwerk.games.gravel.maps import graph, towns
from zugwerk.games.gravel.maps.arrays import Array, Plane, polygons_in
from zugwerk.games.gravel.maps.elevation import with_elevation
from zugwerk.games.gravel.maps.extract import Extract
from zugwerk.games.gravel.maps.hgt import read_tiles
from zugwerk.games.gravel.maps.osm_file import OsmFile, ascii_scratch_folder
from zugwerk.games.gravel.maps.scenery import make_scenery, simplified
from zugwerk.games.gravel.pack.model import Pack
from zugwerk.games.gravel.pack.network import FERRY, MAP_EDGE, UNITS_PER_DEGREE
from zugwerk.games.gravel.pack.scenery import KINDS

Progress = Callable[[float], None]
"""Is called now and then with the share of the work that is done, from 0 to 1."""

READING_SHARE = 0.7
HALF_THE_GLOBE = 180 * UNITS_PER_DEGREE
CELL_DEGREES = 0.01
GAP_CELLS = 2
"""Ground this many cells from any way is taken to be beyond the map's edge, unless the map surrounds it."""


def no_progress(share: float) -> None:
    """The default for `progress`."""


def part_of(progress: Progress, begin: float, end: float) -> Progress:
    """The progress of one stage, which takes the whole from `begin` to `end`."""
    return lambda share: progress(begin + share * (end - begin))


@collector_paused()
def import_map(
    files: Path | str | Sequence[Path],
    name: str | None = None,
    progress: Progress = no_progress,
    clip: Bounds | None = None,
    source: str | None = None,
    elevation: Sequence[Path | str] = (),
) -> Pack:
    """The map in one OpenStreetMap file, or in several joined; with `clip`, only the ways that reach into that box.

    Errors call the file `source`, where its path would mean nothing to the user. `elevation` names `.hgt` tiles.
    """
    paths = [Path(files)] if isinstance(files, Path | str) else list(files)
    extract, tiles = Extract(clip), read_tiles(elevation)
    for number, path in enumerate(paths):
        stage = part_of(progress, READING_SHARE * number / len(paths), READING_SHARE * (number + 1) / len(paths))
        with ascii_scratch_folder() as scratch:
            extract.read(OsmFile(path, Path(scratch), source or str(path)), stage)
    source = source or ", ".join(map(str, paths))
    pack = build_pack(extract, name or map_name(paths[0]), source, part_of(progress, READING_SHARE, 1))
    return with_elevation(pack, tiles) if tiles else pack


def map_name(path: Path) -> str:
    """What a map is called if nobody names it: its file's name without the endings."""
    name = path.name
    for ending in (".gz", ".bz2", ".pbf", ".osm", ".xml", "-latest"):
        name = name[: -len(ending)] if name.lower().endswith(ending) else name
    return name or "map"


def build_pack(extract: Extract, name: str, source: str, progress: Progress = no_progress) -> Pack:
    ways = extract.take_open_ways()
    columns = ways and graph.split_ways(ways, extract.blocking, extract.federal_nodes())
    if not ways or not columns:
        message = f"{source}: it has no way that a bicycle may use. An extract needs the highways and their nodes."
        raise InputError(message, "gravel-map-no-ways", file=source)
    residential = ways.residential
    del ways
    progress(0.2)
    lat, lon = (float(np.median(columns[name])) / UNITS_PER_DEGREE for name in ("vertex_lat", "vertex_lon"))
    plane = Plane((lat, lon))

    kinds, names, geometries = extract.shapes.take()
    built_up = kinds == KINDS.index("town")
    if extract.has_landuse:
        town_areas = towns.towns_from_land(geometries[built_up], plane)
    else:
        town_areas = towns.towns_from_streets(columns, residential, plane)
    towns.mark_towns(columns, town_areas, plane)
    progress(0.6)

    outline = _mark_edge(columns, extract)
    drawn_towns = simplified(plane.in_degrees(town_areas))
    added = [KINDS.index("town")] * len(drawn_towns) + [KINDS.index("outline")]
    scenery = make_scenery(
        np.concatenate([kinds[~built_up], added]),
        [*names[~built_up], *[""] * len(added)],
        np.concatenate([geometries[~built_up], drawn_towns, [outline]]),
    )
    del geometries, town_areas, drawn_towns
    progress(0.8)

    if max(np.ptp(np.asarray(lon, np.int64)) for lon in (columns["vertex_lon"], scenery.lon or [0])) > HALF_THE_GLOBE:
        message = f"{source}: it reaches across the 180th meridian or half the globe; give an extract of one side."
        raise InputError(message, "gravel-map-too-wide", file=source)
    network = graph.make_network(columns, extract.texts.listed(), np.arange(len(columns["edge_flags"]), dtype=np.int32))
    progress(1)
    amenities = sorted(extract.amenities.values(), key=lambda place: (place.lat, place))
    return Pack(name, bounds_of(outline), network, scenery, sorted(extract.places.values()), amenities=amenities)


def bounds_of(geometry: Any) -> Bounds:
    west, south, east, north = (round(degrees, 7) for degrees in geometry.bounds)
    return Bounds(south, west, north, east)


def box_of(bounds: Bounds) -> Any:
    return shapely.box(bounds.west, bounds.south, bounds.east, bounds.north)


def _mark_edge(columns: graph.Columns, extract: Extract) -> Any:
    """Flag the ways that end beyond the map's outline, and return that. A ferry far out at sea does not extend it."""
    lat, lon = columns["vertex_lat"] / UNITS_PER_DEGREE, columns["vertex_lon"] / UNITS_PER_DEGREE
    on_land = np.flatnonzero(np.bincount(columns["arm_tail"][np.repeat(columns["edge_flags"] & FERRY == 0, 2)]))
    outline = _outline(lat[on_land], lon[on_land], extract) if len(on_land) else _outline(lat, lon, extract)
    ends = np.flatnonzero(np.bincount(columns["arm_tail"]) == 1)
    columns["vertex_flags"][ends[~shapely.intersects_xy(outline, lon[ends], lat[ends])]] |= MAP_EDGE
    return outline


def _outline(lat: Array, lon: Array, extract: Extract) -> Any:
    """The ground that the map covers: where it has ways, within what its files say that they cover."""
    column, row = np.floor(lon / CELL_DEGREES).astype(np.int64), np.floor(lat / CELL_DEGREES).astype(np.int64)
    first = np.unique(column * 100_000 + row, return_index=True)[1]
    column, row = column[first], row[first]
    cells = shapely.union_all(
        shapely.box(column - GAP_CELLS, row - GAP_CELLS, column + 1 + GAP_CELLS, row + 1 + GAP_CELLS)
    )
    filled = shapely.union_all(shapely.polygons(shapely.get_exterior_ring(polygons_in(cells))))
    ground = shapely.transform(filled.buffer(-GAP_CELLS, join_style="mitre"), lambda points: points * CELL_DEGREES)
    limits = [box_of(Bounds(lat.min(), lon.min(), lat.max(), lon.max()).padded(10))]
    limits += [box_of(extract.clip)] if extract.clip else []
    if all(extract.covered):
        limits.append(shapely.union_all([box_of(bounds) for bounds in extract.covered if bounds]))
    for limit in limits:
        # Some files state a box that has nothing to do with their content.
        if (within := ground.intersection(limit)).area > 0:
            ground = within
    parts = polygons_in(ground)
    # A long way that leaves the extract makes specks far outside it.
    return shapely.multipolygons(parts[shapely.area(parts) >= shapely.area(parts).max() / 20])
