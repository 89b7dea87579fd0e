"""The network as a group sees it: links from junction to junction, and junctions made of nodes that lie close together.

Which ways are open depends on the ride's settings, and so do the junctions. They are worked out when first asked for.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.pack.network import (
    BACKWARD,
    FERRY,
    FORWARD,
    GRAVEL,
    ROUGH,
    ROUNDABOUT,
    TRAIL,
    UNSIGNED_PATH,
    Network,
)
from zugwerk.games.gravel.settings import Settings

MERGE_METRES = 15
WIDEST_JUNCTION_METRES = 40
DIRECTION_METRES = 25


class Link(NamedTuple):
    """A stretch with no turning off it, in one direction."""

    arm: int
    """Its first arm, which names it."""
    back: int
    """The first arm of the same stretch from its other end."""
    tail: int
    head: int
    arms: tuple[int, ...]
    metres: float
    unpaved: float
    built_up: float
    legal: int
    """How many of its arms may be ridden before a one-way stands against the group."""
    busy: float
    """How many of its metres are on a busy road."""
    stretch: int
    """Names it in both directions."""

    @property
    def rideable(self) -> bool:
        return self.legal == len(self.arms)


@dataclass(frozen=True, eq=False)
class Junction:
    """One or several nodes, the links that leave them, and those that run inside."""

    vertices: frozenset[int]
    arms: tuple[Link, ...]
    inner: tuple[Link, ...]
    town: int


class Ways:
    """The ways of `network` that are open under `settings`."""

    def __init__(self, network: Network, settings: Settings) -> None:
        self.network = network
        closed = ROUGH * (not settings.rough) | UNSIGNED_PATH * (not settings.paths) | FERRY * (not settings.ferries)
        flags = network.edge_flags.tobytes()

        def open_with(direction: int) -> bytes:
            return flags.translate(bytes(bool(value & direction) and not value & closed for value in range(256)))

        self.open_edges = open_with(FORWARD | BACKWARD)
        self.legal_arms = bytearray(2 * len(flags))
        self.legal_arms[0::2], self.legal_arms[1::2] = open_with(FORWARD), open_with(BACKWARD)
        self._arms: dict[int, list[int]] = {}
        self._links: dict[int, Link] = {}
        self._bearings: dict[int, float] = {}
        self._junctions: dict[int, Junction] = {}

    def arms_at(self, vertex: int) -> list[int]:
        if vertex not in self._arms:
            self._arms[vertex] = [arm for arm in self.network.arms_at(vertex) if self.open_edges[arm >> 1]]
        return self._arms[vertex]

    def links_at(self, vertex: int) -> list[Link]:
        return [self.link(arm) for arm in self.arms_at(vertex)]

    def is_fork(self, vertex: int) -> bool:
        return len(self.arms_at(vertex)) > 2

    def link(self, arm: int) -> Link:
        """The link that begins with `arm`."""
        if arm not in self._links:
            network, arms = self.network, [arm]
            tail = network.arm_tail[arm]
            while (head := network.head(arms[-1])) != tail and len(onward := self.arms_at(head)) == 2:
                arms.append(onward[onward[0] == arms[-1] ^ 1])
            legal = [*map(self.legal_arms.__getitem__, arms), False].index(False)
            back, busy = arms[-1] ^ 1, self.busy_metres(arms)
            self._links[arm] = Link(
                arm, back, tail, head, tuple(arms), *self.measure(arms), legal, busy, min(arm, back)
            )
        return self._links[arm]

    def link_along(self, arm: int) -> Link:
        """The whole link that `arm` is a part of."""
        return self.link(self.link(arm ^ 1).back)

    def metres(self, arms: Iterable[int]) -> float:
        lengths = self.network.edge_metres
        return sum([lengths[arm >> 1] for arm in arms])

    def busy_metres(self, arms: Iterable[int]) -> float:
        network = self.network
        return sum([network.edge_metres[arm >> 1] for arm in arms if network.is_busy(arm >> 1)])

    def measure(self, arms: Iterable[int], within: float = inf) -> tuple[float, float, float]:
        """The metres along `arms`, up to `within`; how many of them are unpaved; and how many lie in a town."""
        network, metres, unpaved, built_up = self.network, 0.0, 0.0, 0.0
        for arm in arms:
            piece = min(within - metres, network.edge_metres[arm >> 1])
            metres += piece
            unpaved += piece * (network.edge_surface[arm >> 1] in (GRAVEL, TRAIL))
            built_up += piece * network.edge_built_up[arm >> 1] / 255
        return metres, unpaved, built_up

    def bearing(self, arm: int) -> float:
        """The direction of the link that begins with `arm`, over its first 25 m."""
        if arm not in self._bearings:
            # Lengths are stored rounded, hence the metre to spare.
            arms = (arm,) if self.network.edge_metres[arm >> 1] > DIRECTION_METRES + 1 else self.link(arm).arms
            beginning = geo.first_metres(self.network.line(arms), DIRECTION_METRES)
            self._bearings[arm] = geo.bearing(beginning[0], beginning[-1])
        return self._bearings[arm]

    def junction(self, vertex: int) -> Junction:
        """The junction that `vertex` belongs to."""
        if vertex not in self._junctions:
            for vertices in self._merge_around(vertex):
                links = [link for member in sorted(vertices) for link in self.links_at(member)]
                inner = tuple(link for link in links if self._is_inside(link, vertices))
                arms = tuple(link for link in links if link not in inner)
                town = max(self.network.vertex_town[member] for member in vertices)
                self._junctions.update(dict.fromkeys(vertices, Junction(vertices, arms, inner, town)))
        return self._junctions[vertex]

    def ways_across(self, entry: int, walking: bool = False) -> dict[int, tuple[int, ...]]:
        """The shortest run of arms from `entry` to each node of its junction that can be reached inside it."""
        inner = self.junction(entry).inner
        if not inner:
            return {entry: ()}
        found: dict[int, tuple[int, ...]] = {}
        queue: list[tuple[float, int, tuple[int, ...]]] = [(0, entry, ())]
        while queue:
            metres, vertex, arms = heappop(queue)
            if vertex not in found:
                found[vertex] = arms
                for link in inner:
                    if link.tail == vertex and (walking or link.rideable):
                        heappush(queue, (metres + link.metres, link.head, arms + link.arms))
        return found

    def _is_inside(self, link: Link, vertices: frozenset[int]) -> bool:
        short = link.metres <= (MERGE_METRES if link.head == link.tail else WIDEST_JUNCTION_METRES)
        return link.head in vertices and (short or self._is_roundabout(link))

    def _is_roundabout(self, link: Link) -> bool:
        flags = self.network.edge_flags
        return flags[link.arm >> 1] & ROUNDABOUT > 0 and all(flags[arm >> 1] & ROUNDABOUT for arm in link.arms)

    def _merge_around(self, vertex: int) -> set[frozenset[int]]:
        """Group the nodes that short links chain to `vertex`: roundabouts first, then the shortest links."""
        groups = {vertex: frozenset([vertex])}
        joins, waiting = [], [vertex] if self.is_fork(vertex) else []
        while waiting:
            for link in self.links_at(waiting.pop()):
                roundabout = self._is_roundabout(link)
                if (roundabout or link.metres <= MERGE_METRES) and self.is_fork(link.head):
                    joins.append(
                        (not roundabout, round(link.metres, 3), min(link.tail, link.head), max(link.tail, link.head))
                    )
                    if link.head not in groups:
                        groups[link.head] = frozenset([link.head])
                        waiting.append(link.head)
        for limited, _, one, other in sorted(set(joins)):
            merged = groups[one] | groups[other]
            if not limited or self._width(merged) <= WIDEST_JUNCTION_METRES:
                groups.update(dict.fromkeys(merged, merged))
        return set(groups.values())

    def _width(self, vertices: frozenset[int]) -> float:
        points = [self.network.position(vertex) for vertex in vertices]
        return max((geo.distance(a, b) for i, a in enumerate(points) for b in points[:i]), default=0)
