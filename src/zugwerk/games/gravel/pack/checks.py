"""Whether the arrays of a pack fit together, so that no index in them is out of range."""

from collections.abc import Sequence, Sized
from itertools import chain, count, repeat
from math import isfinite
from operator import eq, le, sub

from zugwerk.games.gravel.hills import HIGHEST_METRES, LOWEST_METRES
from zugwerk.games.gravel.pack.network import SURFACES, UNITS_PER_DEGREE, UNITS_PER_METRE, Network
from zugwerk.games.gravel.pack.scenery import KINDS, Scenery

LONGEST_EDGE_METRES = 5e6
HEIGHT_UNITS = (LOWEST_METRES * UNITS_PER_METRE, HIGHEST_METRES * UNITS_PER_METRE)


def is_valid_network(network: Network) -> bool:
    vertices, edges, points = len(network.vertex_lat), len(network.edge_flags), len(network.point_lat)
    has_ids, first_arm = bool(network.vertex_node), network.first_arm
    tails_in_order = chain.from_iterable(map(repeat, count(), map(sub, first_arm[1:], first_arm)))
    return (
        edges > 0
        and _have_length(vertices, network.vertex_lon, network.vertex_flags, network.vertex_town)
        and _have_length(edges, network.edge_metres, network.edge_surface, network.edge_built_up, network.edge_way)
        and _have_length(2 * edges, network.arms, network.arm_tail)
        and _have_length(2 * edges, set(network.arms))
        and (len(network.vertex_height), len(network.point_height)) in ((0, 0), (vertices, points))
        and _within(*HEIGHT_UNITS, network.vertex_height)
        and _within(*HEIGHT_UNITS, network.point_height)
        and len(network.edge_traits) in (0, edges)
        and _have_length(points, network.point_lon)
        and _have_length(vertices * has_ids, network.vertex_node)
        and _have_length(points * has_ids, network.point_node)
        and _have_length(len(network.way_name), network.way_ref)
        and _are_offsets(first_arm, vertices, 2 * edges)
        and _are_offsets(network.first_point, edges, points)
        and _index_into(network.arms, network.arms)
        and _index_into(network.way_name, network.edge_way)
        and _index_into(SURFACES, network.edge_surface)
        and _index_into(network.texts, network.way_name, network.way_ref)
        and all(map(eq, map(network.arm_tail.__getitem__, network.arms), tails_in_order))
        and _within(-90 * UNITS_PER_DEGREE, 90 * UNITS_PER_DEGREE, network.vertex_lat)
        and _within(0, LONGEST_EDGE_METRES, network.edge_metres)
        and isfinite(sum(network.edge_metres))
    )


def is_valid_scenery(scenery: Scenery) -> bool:
    shapes, rings, points = len(scenery.kind), len(scenery.first_point) - 1, len(scenery.lat)
    return (
        _have_length(shapes, scenery.name, scenery.south, scenery.west, scenery.north, scenery.east)
        and _have_length(points, scenery.lon)
        and _are_offsets(scenery.first_ring, shapes, rings)
        and _are_offsets(scenery.first_point, rings, points)
        and _index_into(KINDS, scenery.kind)
        and _index_into(scenery.texts, scenery.name)
    )


def _have_length(length: int, *columns: Sized) -> bool:
    return all(len(column) == length for column in columns)


def _are_offsets(firsts: Sequence[int], parts: int, total: int) -> bool:
    """Whether `firsts` are where each of so many parts of `total` things begins, and where the last ends."""
    return len(firsts) == parts + 1 and (firsts[0], firsts[-1]) == (0, total) and all(map(le, firsts, firsts[1:]))


def _index_into(target: Sized, *columns: Sequence[int]) -> bool:
    return all(_within(0, len(target) - 1, column) for column in columns)


def _within(least: float, most: float, column: Sequence[float]) -> bool:
    return not column or (least <= min(column) and max(column) <= most)
