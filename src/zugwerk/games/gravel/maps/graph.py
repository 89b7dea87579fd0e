"""From OpenStreetMap's ways to the arrays of a network."""

from collections.abc import Mapping, Sequence

import numpy as np

from zugwerk.games.gravel.maps.arrays import Array, batches, metres_per_degree, offsets, plain, runs
from zugwerk.games.gravel.maps.extract import MISSING, OpenWays
from zugwerk.games.gravel.pack.network import BAND, FEDERAL_ROAD, MAP_EDGE, NETWORK_ARRAYS, UNITS_PER_DEGREE, Network

Columns = dict[str, Array]
"""A network's arrays by name, while it is being made."""


def split_ways(ways: OpenWays, blocking: Mapping[int, int], federal_nodes: Array) -> Columns | None:
    """Cut the ways into edges wherever they meet, end, are blocked, cross a federal road or lose a node."""
    way, node, lat, lon = np.repeat(np.arange(len(ways.id), dtype=np.int32), ways.size), ways.node, ways.lat, ways.lon
    fresh = np.concatenate([[True], (node[1:] != node[:-1]) | (way[1:] != way[:-1])])
    if not fresh.all():
        way, node, lat, lon = way[fresh], node[fresh], lat[fresh], lon[fresh]

    same_way, known = way[1:] == way[:-1], lat != MISSING
    joined = same_way & known[1:] & known[:-1]
    if not joined.any():
        return None
    has_next, has_previous = np.append(joined, False), np.insert(joined, 0, False)
    torn = np.append(same_way & ~known[1:], False) | np.insert(same_way & ~known[:-1], 0, False)

    flags = np.zeros(len(node), np.uint8)
    flags[_among(node, federal_nodes)] |= FEDERAL_ROAD
    flags[_among(node, node[torn])] |= MAP_EDGE
    blocked = _among(node, np.fromiter(blocking, np.int64))
    flags[blocked] |= np.array([blocking[each] for each in node[blocked].tolist()], np.uint8)
    is_vertex = _among(node, _repeated(node[has_next | has_previous])) | (flags > 0) | ~has_next | ~has_previous
    begins, ends = (np.flatnonzero(is_vertex & side).astype(np.int32) for side in (has_next, has_previous))

    vertex_rows, arm_tail = _vertices(np.column_stack([begins, ends]).ravel(), node, blocked)
    between = ~is_vertex
    return {
        "vertex_lat": lat[vertex_rows],
        "vertex_lon": lon[vertex_rows],
        "vertex_node": node[vertex_rows],
        "vertex_flags": flags[vertex_rows],
        "vertex_town": np.zeros(len(vertex_rows), np.int32),
        "arm_tail": arm_tail,
        "edge_metres": np.add.reduceat(_metres_to_next(lat, lon, joined), begins).astype(np.float32),
        "edge_flags": ways.flags[way[begins]].astype(np.uint8),
        "edge_surface": ways.surface[way[begins]].astype(np.uint8),
        "edge_traits": ways.traits[way[begins]].astype(np.uint8),
        "edge_built_up": np.zeros(len(begins), np.uint8),
        "edge_way": way[begins],
        "first_point": offsets(ends - begins - 1),
        "point_lat": lat[between],
        "point_lon": lon[between],
        "point_node": node[between],
        "way_name": ways.name,
        "way_ref": ways.ref,
        "vertex_height": np.empty(0, np.int32),
        "point_height": np.empty(0, np.int32),
    }


def columns_of(network: Network) -> Columns:
    return {name: np.asarray(getattr(network, name)) for name in NETWORK_ARRAYS}


def make_network(columns: Columns, texts: Sequence[str], edges: Array) -> Network:
    """The network of these `edges`, with all that they need and nothing else, sorted by place."""
    tails = columns["arm_tail"].reshape(-1, 2)
    vertices = np.flatnonzero(np.bincount(tails[edges].ravel()))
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
        "first_arm": offsets(np.bincount(arm_tail)),
        "arms": np.argsort(arm_tail, kind="stable"),
        "arm_tail": arm_tail,
        "edge_way": edge_way,
        "first_point": offsets(sizes),
        "way_name": labels[1 : 1 + len(ways)],
        "way_ref": labels[1 + len(ways) :],
    }

    def column(name: str) -> Array:
        if name in made:
            return made.pop(name)
        return columns[name][rows[name.partition("_")[0]]] if len(columns[name]) else columns[name]

    arrays = {name: plain(column(name), code) for name, code in NETWORK_ARRAYS.items()}
    return Network(**arrays, texts=[texts[number] for number in used_texts.tolist()])


def _by_first_use(numbers: Array) -> tuple[Array, Array]:
    """The distinct `numbers` in the order in which they first appear, and each one's place among those."""
    distinct, first, which = np.unique(numbers, return_index=True, return_inverse=True)
    order = np.argsort(first)
    return distinct[order], np.argsort(order)[which]


def _among(numbers: Array, wanted: Array) -> Array:
    """As `np.isin`, which needs several times the memory."""
    found, wanted = np.zeros(len(numbers), bool), np.sort(wanted)
    for part in batches(len(numbers)) if len(wanted) else ():
        found[part] = wanted[np.searchsorted(wanted, numbers[part]) % len(wanted)] == numbers[part]
    return found


def _repeated(numbers: Array) -> Array:
    numbers.sort()
    return np.asarray(numbers[1:][numbers[1:] == numbers[:-1]])


def _vertices(tips: Array, node: Array, blocked: Array) -> tuple[Array, Array]:
    """A row for each vertex, and the vertex at each of the edges' `tips`. At a blocking node, each tip has its own."""
    keys, apart = node[tips], np.flatnonzero(blocked[tips])
    keys[apart] = keys.max() + 1 + np.arange(len(apart))
    _, first_tip, vertex = np.unique(keys, return_index=True, return_inverse=True)
    return tips[first_tip], vertex.astype(np.int32)


def _metres_to_next(lat: Array, lon: Array, joined: Array) -> Array:
    metres = np.empty(len(joined))
    for part in batches(len(joined)):
        here, there = lat[:-1][part] / UNITS_PER_DEGREE, lat[1:][part] / UNITS_PER_DEGREE
        north, east = metres_per_degree((here + there) / 2)
        across = lon[1:][part] / UNITS_PER_DEGREE - lon[:-1][part] / UNITS_PER_DEGREE
        metres[part] = np.hypot(north * (there - here), east * across) * joined[part]
    return metres
