"""From OpenStreetMap's ways to the arrays of a network."""

from collections.abc import Mapping, Sequence

import numpy as np

from zugwerk.games.gravel.maps.arrays import Array, metres_per_degree, offsets, plain, runs
from zugwerk.games.gravel.maps.extract import MISSING, OpenWays
from zugwerk.games.gravel.network import BAND, FEDERAL_ROAD, MAP_EDGE, UNITS_PER_DEGREE, Network
from zugwerk.games.gravel.pack import NETWORK_ARRAYS

Columns = dict[str, Array]
"""A network's arrays by name, while it is being made."""


def split_ways(ways: OpenWays, blocking: Mapping[int, int], federal_nodes: Array) -> Columns | None:
    """Cut the ways into edges wherever they meet, end, are blocked, cross a federal road or lose a node."""
    way = np.repeat(np.arange(len(ways.id), dtype=np.int32), ways.size)
    fresh = np.concatenate([[True], (ways.node[1:] != ways.node[:-1]) | (way[1:] != way[:-1])])
    way, node, lat, lon = way[fresh], ways.node[fresh], ways.lat[fresh], ways.lon[fresh]

    same_way, known = way[1:] == way[:-1], lat != MISSING
    joined = same_way & known[1:] & known[:-1]
    has_next, has_previous = np.append(joined, False), np.insert(joined, 0, False)
    torn = np.append(same_way & ~known[1:], False) | np.insert(same_way & ~known[:-1], 0, False)
    torn_nodes, used = node[torn], has_next | has_previous
    if not used.any():
        return None
    way, node, lat, lon, has_next, has_previous = (
        column[used] for column in (way, node, lat, lon, has_next, has_previous)
    )

    ids, identity, uses = np.unique(node, return_inverse=True, return_counts=True)
    flags = np.where(np.isin(ids, federal_nodes), FEDERAL_ROAD, 0).astype(np.uint8)
    blocked = np.isin(ids, np.fromiter(blocking, np.int64))
    flags[blocked] |= np.array([blocking[each] for each in ids[blocked].tolist()], np.uint8)
    flags[np.isin(ids, torn_nodes)] |= MAP_EDGE
    is_vertex = (uses[identity] > 1) | (flags[identity] > 0) | ~has_next | ~has_previous
    begins, ends = np.flatnonzero(is_vertex & has_next), np.flatnonzero(is_vertex & has_previous)

    # Each way that reaches a blocking node ends in a vertex of its own.
    tips = np.column_stack([begins, ends]).ravel()
    keys = np.where(blocked[identity[tips]], len(ids) + np.arange(len(tips)), identity[tips])
    _, first_tip, arm_tail = np.unique(keys, return_index=True, return_inverse=True)
    vertex_rows = tips[first_tip]
    between = runs(begins + 1, ends - begins - 1)
    along = _metres_along(lat, lon, has_next)
    return {
        "vertex_lat": lat[vertex_rows],
        "vertex_lon": lon[vertex_rows],
        "vertex_node": node[vertex_rows],
        "vertex_flags": flags[identity[vertex_rows]],
        "vertex_town": np.zeros(len(vertex_rows), np.int32),
        "arm_tail": arm_tail,
        "edge_metres": along[ends] - along[begins],
        "edge_flags": ways.flags[way[begins]],
        "edge_surface": ways.surface[way[begins]],
        "edge_built_up": np.zeros(len(begins), np.uint8),
        "edge_way": way[begins],
        "first_point": offsets(ends - begins - 1),
        "point_lat": lat[between],
        "point_lon": lon[between],
        "point_node": node[between],
        "way_name": ways.name,
        "way_ref": ways.ref,
    }


def columns_of(network: Network) -> Columns:
    return {name: np.asarray(getattr(network, name)) for name in NETWORK_ARRAYS}


def make_network(columns: Columns, texts: Sequence[str], edges: Array) -> Network:
    """The network of these `edges`, with all that they need and nothing else, sorted by place."""
    tails = columns["arm_tail"].reshape(-1, 2)
    vertices = np.unique(tails[edges])
    vertices = vertices[np.lexsort((columns["vertex_lon"][vertices], columns["vertex_lat"][vertices] // BAND))]
    renumbered = np.empty(len(columns["vertex_lat"]), np.int32)
    renumbered[vertices] = np.arange(len(vertices))
    edges = edges[np.argsort(renumbered[tails[edges, 0]], kind="stable")]
    arm_tail = renumbered[tails[edges]].ravel()

    sizes = np.diff(columns["first_point"])[edges]
    points = runs(columns["first_point"][edges], sizes)
    ways, edge_way = _by_first_use(columns["edge_way"][edges])
    used_texts, labels = _by_first_use(np.concatenate([[0], columns["way_name"][ways], columns["way_ref"][ways]]))
    rows = {"vertex": vertices, "edge": edges, "point": points}
    made = {
        name: column[rows[kind]] if len(column) else column
        for name, column in columns.items()
        if (kind := name.partition("_")[0]) in rows
    }
    made |= {
        "first_arm": offsets(np.bincount(arm_tail)),
        "arms": np.argsort(arm_tail, kind="stable"),
        "arm_tail": arm_tail,
        "edge_way": edge_way,
        "first_point": offsets(sizes),
        "way_name": labels[1 : 1 + len(ways)],
        "way_ref": labels[1 + len(ways) :],
    }
    arrays = {name: plain(made[name], code) for name, code in NETWORK_ARRAYS.items()}
    return Network(**arrays, texts=[texts[number] for number in used_texts.tolist()])


def _by_first_use(numbers: Array) -> tuple[Array, Array]:
    """The distinct `numbers` in the order in which they first appear, and each one's place among those."""
    distinct, first, which = np.unique(numbers, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return distinct[order], np.argsort(order)[which]


def _metres_along(lat: Array, lon: Array, has_next: Array) -> Array:
    north, east = metres_per_degree((lat[1:] / 2 + lat[:-1] / 2) / UNITS_PER_DEGREE)
    north *= np.diff(lat.astype(np.float64))
    east *= np.diff(lon.astype(np.float64))
    return np.insert(np.cumsum(np.hypot(north, east) * has_next[:-1] / UNITS_PER_DEGREE), 0, 0)
