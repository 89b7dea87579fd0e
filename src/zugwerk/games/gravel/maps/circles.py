"""The union of many circles of one size, each a regular polygon as `shapely.buffer` draws it.

Shapely's own union overlays them two at a time, which is a third of the work of importing a city. But equal circles
cross at just two points, so the arcs that no neighbour covers can be found in bulk, and then followed round.
"""

from math import tau

import numpy as np
import shapely

from zugwerk.games.gravel.maps.arrays import Array, batches, offsets, polygons_in, runs

CORNERS = 20
PAIRS_AT_ONCE = 4096
ROUNDING = 1e-9

# Points are complex numbers, and the circle has a radius of 1.
_STEP = tau / CORNERS
_CORNERS = np.exp(1j * _STEP * np.arange(CORNERS))
_SIDES = np.conj(_CORNERS * np.exp(0.5j * _STEP)) / np.cos(_STEP / 2)
"""Multiplied by one of these, a point on that side of the circle has the real part 1."""


def joined_circles(x: Array, y: Array, radius: float) -> Array:
    """The polygons that the circles around these points cover."""
    centres = np.unique(x + 1j * y) / radius
    areas = _traced(centres, radius) if len(centres) else None
    if areas is not None and shapely.is_valid(areas).all():
        return areas
    return polygons_in(shapely.union_all(shapely.polygons(_xy(centres[:, None] + _CORNERS) * radius)))


def _traced(centres: Array, radius: float) -> Array | None:
    """Where outlines touch, or three meet in a point, rounding decides. That may give None, or polygons not valid."""
    one, other = _overlapping(centres)
    apart = centres[other] - centres[one]
    leaving = np.concatenate([_leaving(apart[part]) for part in batches(max(1, len(apart)), PAIRS_AT_ONCE)])
    # Anticlockwise, each circle of a pair enters the other where that one leaves it.
    pair = np.arange(len(apart))
    circle, twin = np.concatenate([one, other]), np.concatenate([pair + len(pair), pair])
    enters, leaves = np.concatenate([apart - leaving, leaving - apart]), np.concatenate([leaving, -leaving])
    after, before = _gaps(circle, np.angle(enters), np.angle(leaves))
    begin = np.angle(leaves[after]) / _STEP
    end = begin + (np.angle(enters[before]) / _STEP - begin) % CORNERS
    is_close = np.any(np.abs((np.concatenate([begin, end, end - begin]) + 0.5) % 1 - 0.5) < ROUNDING)
    if is_close or not np.array_equal(np.sort(after), np.sort(twin[before])):
        return None

    # An arc of the outline begins at a crossing, has the corners up to the next, and goes on along the other circle.
    arc_after = np.empty(len(circle), int)
    arc_after[after] = np.arange(len(after))
    order, ring = _cycles(arc_after[twin[before]])
    after, begin, end = after[order], begin[order], end[order]
    first = np.floor(begin).astype(int)
    sizes = np.ceil(end).astype(int) - first
    points = _CORNERS[runs(first, sizes) % CORNERS]
    points[offsets(sizes)[:-1]] = leaves[after]
    points += np.repeat(centres[circle[after]], sizes)

    lone = np.delete(centres, circle)[:, None] + _CORNERS
    rings = shapely.linearrings(_xy(points) * radius, indices=np.repeat(ring, sizes)) if len(ring) else ()
    return np.concatenate([_with_holes(np.asarray(rings, object)), shapely.polygons(_xy(lone) * radius)])


def _xy(points: Array) -> Array:
    return np.stack([points.real, points.imag], axis=-1)


def _size(points: Array) -> Array:
    """How much the circle must grow for its outline to reach each of `points`."""
    return np.asarray((points * _SIDES[np.floor(np.angle(points) / _STEP).astype(int)]).real)


def _overlapping(centres: Array) -> tuple[Array, Array]:
    xy = _xy(centres)
    one, other = shapely.STRtree(np.asarray(shapely.points(xy))).query(shapely.box(*(xy - 2).T, *(xy + 2).T))
    kept = (one < other) & (_size(centres[other] - centres[one]) < 2)
    return one[kept], other[kept]


def _leaving(apart: Array) -> Array:
    """Where the circle around 0, followed anticlockwise, leaves each of those around `apart`."""
    corners = np.floor(np.angle(apart) / _STEP).astype(int)[:, None] + np.arange(1, CORNERS // 2 + 1)
    is_outside = _size(_CORNERS[corners % CORNERS] - apart[:, None]) > 1
    end = corners[:, 0] + is_outside.argmax(axis=1)
    start, side = _CORNERS[(end - 1) % CORNERS], _CORNERS[end % CORNERS] - _CORNERS[(end - 1) % CORNERS]
    # That side leaves the other circle at the first of its sides that it crosses outwards.
    room, speed = 1 - np.outer(start - apart, _SIDES).real, np.outer(side, _SIDES).real
    return np.asarray(start + side * np.where(speed > 1e-9, room / np.maximum(speed, 1e-9), np.inf).min(axis=1))


def _gaps(circle: Array, begin: Array, end: Array) -> tuple[Array, Array]:
    """Of arcs that are covered from the angle `begin` to `end`: the one before and the one after each gap."""
    # Each circle is gone round twice, so that the second round knows what reaches over from the first.
    arc, second = np.tile(np.arange(len(circle)), 2), np.repeat([False, True], len(circle))
    angle = begin[arc] + tau * (second + 3 * circle[arc])
    order = np.argsort(angle)
    arc, second, angle = arc[order], second[order], angle[order]
    reach = angle + ((end - begin) % tau)[arc]
    covered = np.maximum.accumulate(reach)
    furthest = np.maximum.accumulate(np.where(reach == covered, np.arange(len(arc)), 0))
    gaps = np.flatnonzero(second[1:] & (angle[1:] > covered[:-1]))
    return arc[furthest[gaps]], arc[gaps + 1]


def _cycles(following: Array) -> tuple[Array, Array]:
    """The indexes in the order in which they follow each other, and for each the number of its cycle."""
    waiting, order, sizes = dict(enumerate(following.tolist())), list[int](), list[int]()
    for index in range(len(following)):
        known = len(order)
        while index in waiting:
            order.append(index)
            index = waiting.pop(index)
        sizes += [len(order) - known] if len(order) > known else []
    return np.array(order, int), np.repeat(np.arange(len(sizes)), sizes)


def _with_holes(rings: Array) -> Array:
    """Each anticlockwise ring as a polygon. Any other is a hole in the smallest of those around it."""
    is_shell = shapely.is_ccw(rings)
    shells, holes = rings[is_shell], rings[~is_shell]
    areas = np.asarray(shapely.polygons(shells))
    shell, hole = shapely.STRtree(shapely.get_point(holes, 0)).query(areas, "contains")
    order = np.argsort(shapely.area(areas)[shell])
    owners = np.concatenate([np.arange(len(shells)), shell[order][np.unique(hole[order], return_index=True)[1]]])
    order = np.argsort(owners, kind="stable")
    return np.asarray(shapely.polygons(np.concatenate([shells, holes])[order], indices=owners[order]))
