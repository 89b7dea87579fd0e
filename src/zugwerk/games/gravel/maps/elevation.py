"""Gives a map its heights and its relief. The tiles are unpacked one at a time, since a region has dozens."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from zugwerk.errors import InputError
from zugwerk.games.gravel import geo
from zugwerk.games.gravel.maps.arrays import Array, plain
from zugwerk.games.gravel.maps.hgt import MOST_TILES, Tile, tile_name
from zugwerk.games.gravel.pack.model import Elevation, Pack
from zugwerk.games.gravel.pack.network import OFF_GROUND, UNITS_PER_DEGREE, UNITS_PER_METRE, Network
from zugwerk.games.gravel.pack.relief import FLAT, WORLD_PIXELS, Relief, pixel_box

UNCOVERED_SHARE = 0.01
"""So much of a map may lie beyond its tiles, as the ends of long ways do. It takes the nearest known height."""
SHADE_PER_SLOPE = 2.5


def needed_tiles(pack: Pack) -> dict[str, float]:
    """The tiles that the map's junctions lie on, each with its share of them."""
    network = pack.network
    south, west = (np.asarray(units) // UNITS_PER_DEGREE for units in (network.vertex_lat, network.vertex_lon))
    cells, counts = np.unique((south + 90) * 1000 + west + 180, return_counts=True)
    return {
        tile_name(cell // 1000 - 90, cell % 1000 - 180): count / len(south)
        for cell, count in zip(cells.tolist(), counts.tolist(), strict=True)
    }


def missing_tiles(pack: Pack, tiles: Sequence[Tile]) -> list[str]:
    """The names of the tiles that the map needs beside these, short of those that it barely touches."""
    had = {tile.name for tile in tiles}
    missing, uncovered = [], 0.0
    for name, share in sorted(needed_tiles(pack).items(), key=lambda item: item[1]):
        uncovered += share * (name not in had)
        if name not in had and uncovered > UNCOVERED_SHARE:
            missing.append(name)
    return sorted(missing)


def require_few_tiles(pack: Pack) -> None:
    if len(needed_tiles(pack)) > MOST_TILES:
        message = f"The map {pack.name} spans over {MOST_TILES} square degrees; heights need a smaller one."
        raise InputError(message, "gravel-map-too-large")


def with_elevation(pack: Pack, tiles: Sequence[Tile]) -> Pack:
    require_few_tiles(pack)
    if missing := missing_tiles(pack, tiles):
        names = ", ".join(missing)
        message = f"The heights do not cover the map {pack.name}; it also needs the tiles {names}."
        raise InputError(message, "gravel-tiles-missing", tiles=names)
    network, by_name = pack.network, {tile.name: tile for tile in tiles}
    lat = np.concatenate([network.vertex_lat, network.point_lat]) / UNITS_PER_DEGREE
    lon = np.concatenate([network.vertex_lon, network.point_lon]) / UNITS_PER_DEGREE
    left, top, right, bottom = pixel_box(pack.bounds)
    row_lat = np.degrees(np.arctan(np.sinh(np.pi * (1 - 2 * (np.arange(top, bottom) + 0.5) / WORLD_PIXELS))))
    column_lon = (np.arange(left, right) + 0.5) / WORLD_PIXELS * 360 - 180
    heights, ground = np.full(len(lat), np.nan), np.full((len(row_lat), len(column_lon)), np.nan, np.float32)

    for south in range(int(lat.min() // 1), int(lat.max() // 1) + 1):
        for west in range(int(lon.min() // 1), int(lon.max() // 1) + 1):
            if tile := by_name.get(tile_name(south, west)):
                grid, on_tile = tile.grid(), (lat // 1 == south) & (lon // 1 == west)
                heights[on_tile] = _sampled(grid, lat[on_tile] - south, lon[on_tile] - west)
                rows, columns = np.ix_(row_lat // 1 == south, column_lon // 1 == west)
                ground[rows, columns] = _sampled(grid, row_lat[rows] - south, column_lon[columns] - west)

    _extend(heights, lat, lon)
    vertices, points = np.split(heights, [len(network.vertex_lat)])
    if network.edge_traits:
        _span(network, vertices, points)
    vertex_height, point_height = (plain(np.rint(each * UNITS_PER_METRE), "i") for each in (vertices, points))
    source: Elevation = "terrain-tiles" if any(tile.fetched for tile in tiles) else "files"
    return replace(
        pack,
        network=replace(network, vertex_height=vertex_height, point_height=point_height),
        elevation=source,
        relief=Relief(left, top, right - left, _shaded(ground, row_lat)),
    )


def _sampled(grid: Array, north: Array, east: Array) -> Array:
    """The heights between the samples, so many degrees from the tile's south-west corner."""
    from scipy.ndimage import map_coordinates

    places = np.broadcast_arrays((1 - north) * (len(grid) - 1), east * (len(grid) - 1))
    return np.asarray(map_coordinates(grid, np.array(places), order=1, mode="nearest"))


def _extend(heights: Array, lat: Array, lon: Array) -> None:
    from scipy.spatial import KDTree

    unknown = np.isnan(heights)
    if unknown.any():
        places = np.column_stack([lat, lon])
        heights[unknown] = heights[~unknown][KDTree(places[~unknown]).query(places[unknown])[1]]


def _span(network: Network, vertices: Array, points: Array) -> None:
    """Bridges and tunnels run evenly between the places where they meet the ground, also where they fork."""
    from scipy.sparse import coo_array, diags_array
    from scipy.sparse.linalg import spsolve

    edges = np.flatnonzero(np.asarray(network.edge_traits) & OFF_GROUND)
    ends, arms = np.asarray(network.arm_tail).reshape(-1, 2)[edges], np.diff(network.first_arm)
    aloft = np.flatnonzero((np.bincount(ends.ravel(), minlength=len(arms)) == arms) & (arms > 1))
    if len(aloft):
        # Each such vertex is the mean of its neighbours, the nearer weighing more.
        weights = np.repeat(1 / np.maximum(1, np.asarray(network.edge_metres, float)[edges]), 2)
        pull = coo_array((weights, (ends.ravel(), ends[:, ::-1].ravel())), shape=(len(arms),) * 2).tocsr()[aloft]
        # A faint pull to the ground settles a ring that touches it nowhere.
        faint, grounded = 1e-9, vertices.copy()
        grounded[aloft] = 0
        system = diags_array(pull.sum(axis=1) + faint) - pull[:, aloft]
        vertices[aloft] = spsolve(system.tocsc(), pull @ grounded + faint * vertices[aloft])
    for edge, (tail, head) in zip(edges.tolist(), ends.tolist(), strict=True):
        along = geo.metres_along(network.line([2 * edge]))
        between = slice(network.first_point[edge], network.first_point[edge + 1])
        points[between] = np.interp(along[1:-1], (0, along[-1]), (vertices[tail], vertices[head]))


def _shaded(ground: Array, row_lat: Array) -> bytes:
    """Lit from the north-west, as maps are."""
    pixel_metres = geo.EQUATOR_METRES_PER_DEGREE * 360 / WORLD_PIXELS * np.cos(np.radians(row_lat))[:, None]
    southward, eastward = np.gradient(ground)
    slope = np.nan_to_num((southward + eastward) / pixel_metres.astype(np.float32)) / np.sqrt(2)
    return bytes(np.rint(FLAT * (1 + np.tanh(SHADE_PER_SLOPE * slope))).astype(np.uint8).tobytes())
