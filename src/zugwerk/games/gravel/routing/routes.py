"""Shortest ways: from everywhere to the start, and between any two vertices."""

from array import array
from collections.abc import Callable, Set
from heapq import heappop, heappush
from math import inf

from zugwerk.games.gravel import geo, hills
from zugwerk.games.gravel.routing.junctions import Ways

# What a metre costs where the group should not be. Each is taken only when nothing milder leads on.
ZONE_COST = 1e4
WALKING_COST = 1e7
BLOCKED_COST = 1e10
# What a metre costs extra on the quiet way home.
USED_COST, BUSY_COST = 0.6, 1.0
HASTE = 1.15
"""The search for that way overrates what is left by this much, which spares it most of the map."""


class Routes:
    """The ways to `start`. They avoid `barred` edges unless there is no other way."""

    def __init__(self, ways: Ways, start: int, barred: Set[int]) -> None:
        self._ways, self._start, self._barred = ways, start, barred
        count = len(ways.network.vertex_lat)
        self._cost = array("d", [inf]) * count
        self._metres = array("d", [inf]) * count
        self._homeward = array("i", [-1]) * count
        self._detours: dict[tuple[int, frozenset[int]], list[int]] = {}
        self._climbs = {start: (0.0, -ways.network.height(start))}
        self._dijkstra_from_start()

    def leads_home(self, vertex: int) -> bool:
        """Whether the start can be reached from `vertex`, riding."""
        return self._cost[vertex] < inf

    def metres_home(self, vertex: int, blocked: frozenset[int] = frozenset()) -> float:
        if not blocked and self.leads_home(vertex):
            return self._metres[vertex]
        return self._ways.metres(self.home(vertex, blocked))

    def climb_home(self, vertex: int) -> float:
        """The climb of the shortest way home, whatever is blocked, to within the hysteresis.

        It is added up from the start outwards, as descent, so that all ways home share the work.
        """
        network, arms = self._ways.network, []
        while vertex not in self._climbs and self._homeward[vertex] >= 0:
            arms.append(self._homeward[vertex])
            vertex = network.head(arms[-1])
        climb, level = self._climbs.get(vertex, (0, 0))
        for arm in reversed(arms):
            more, level = hills.climbed(level, (-height for height in network.heights([arm ^ 1])))
            climb += more
            self._climbs[network.arm_tail[arm]] = climb, level
        return climb

    def is_home_within(self, metres: float, vertex: int, blocked: frozenset[int]) -> bool:
        """Whether the way home is that short. Far from the limit, the ways around the blocks spare it a search."""
        if blocked and self._metres[vertex] + self._longest_detour(blocked) <= metres:
            return True
        return self.metres_home(vertex, blocked) <= metres

    def home(self, vertex: int, blocked: frozenset[int] = frozenset()) -> list[int]:
        """The arms of the shortest allowed way to the start, around the `blocked` edges."""
        arms, here = [], vertex
        while (arm := self._homeward[here]) >= 0 and arm >> 1 not in blocked:
            arms.append(arm)
            here = self._ways.network.head(arm)
        if here == self._start:
            return arms
        if (vertex, blocked) not in self._detours:
            # The costs without any block are a close lower bound, so the search hardly strays from its result.
            cost = self._cost
            found = self._search(vertex, self._start, blocked, lambda each: cost[each] if cost[each] < inf else 0)
            self._detours[vertex, blocked] = found or []
        return self._detours[vertex, blocked]

    def quiet_home(self, vertex: int, used: Set[int], longest: float, blocked: frozenset[int]) -> list[int]:
        """A way to the start of at most `longest` metres that avoids busy roads and the `used` edges.

        Where only a way through a zone or a block would do, it is the shortest.
        """
        network, legal, left = self._ways.network, self._ways.legal_arms, self._metres
        arms, first, tails, lengths = network.arms, network.first_arm, network.arm_tail, network.edge_metres
        closed = self._barred | blocked if blocked else self._barred
        came_by: dict[int, int] = {}
        queue = [(0.0, 0.0, 0.0, vertex, -1)]
        while queue:
            _, cost, metres, here, last = heappop(queue)
            if here in came_by:
                continue
            came_by[here] = last
            if here == self._start:
                return self._traced(came_by, vertex, here)
            for arm in arms[first[here] : first[here + 1]]:
                edge, head = arm >> 1, tails[arm ^ 1]
                further = metres + lengths[edge]
                if legal[arm] and head not in came_by and further + left[head] <= longest and edge not in closed:
                    total = cost + lengths[edge] * (1 + USED_COST * (edge in used) + BUSY_COST * network.is_busy(edge))
                    heappush(queue, (total + HASTE * left[head], total, further, head, arm))
        return self.home(vertex, blocked)

    def out_of_zones(self, vertex: int) -> list[int]:
        """The way home as far as it runs in a zone; empty outside of them."""
        arms = self.home(vertex) if self._barred else []
        return arms[: max((number for number, arm in enumerate(arms, 1) if arm >> 1 in self._barred), default=0)]

    def between(self, source: int, target: int, blocked: frozenset[int] = frozenset()) -> list[int] | None:
        """The arms of the shortest allowed way, or None where no ways join the two."""
        return self._search(source, target, blocked, self._straight_line_to(target))

    def any_way(self, source: int, target: int, longest: float) -> list[int] | None:
        """The shortest way of at most `longest` metres that people may have taken, allowed or not."""
        return self._search(source, target, None, self._straight_line_to(target), longest)

    def _longest_detour(self, blocked: frozenset[int]) -> float:
        """The most that the blocks add to any way home: one that meets a block could take the way home from there."""
        network = self._ways.network
        ends = {network.arm_tail[arm] for edge in blocked for arm in (2 * edge, 2 * edge + 1)}
        meeting_a_block = (end for end in ends if self._homeward[end] >> 1 in blocked)
        return max((self.metres_home(end, blocked) - self._metres[end] for end in meeting_a_block), default=0)

    def _straight_line_to(self, target: int) -> Callable[[int], float]:
        position = self._ways.network.position
        goal = position(target)
        return lambda vertex: geo.distance(position(vertex), goal) * 0.999

    def _dijkstra_from_start(self) -> None:
        """Dijkstra's search, backwards from the start. It runs over a whole pack, hence the bare arrays."""
        network, legal, barred = self._ways.network, self._ways.legal_arms, self._barred
        arms, first, tails, lengths = network.arms, network.first_arm, network.arm_tail, network.edge_metres
        cost, metres, homeward = self._cost, self._metres, self._homeward
        cost[self._start] = metres[self._start] = 0
        queue = [(0.0, self._start)]
        while queue:
            so_far, vertex = heappop(queue)
            if so_far > cost[vertex]:
                continue
            for arm in arms[first[vertex] : first[vertex + 1]]:
                arm ^= 1
                if legal[arm]:
                    length, tail = lengths[arm >> 1], tails[arm]
                    total = so_far + (length * ZONE_COST if arm >> 1 in barred else length)
                    if total < cost[tail]:
                        cost[tail], metres[tail], homeward[tail] = total, metres[vertex] + length, arm
                        heappush(queue, (total, tail))

    def _search(
        self,
        source: int,
        target: int,
        blocked: frozenset[int] | None,
        estimate: Callable[[int], float],
        dearest: float = inf,
    ) -> list[int] | None:
        """A* search. With `blocked` None, every metre costs the same."""
        ways, network = self._ways, self._ways.network
        costs, came_by = {source: 0.0}, dict[int, int]()
        queue = [(0.0, 0.0, source)]
        while queue and queue[0][0] <= dearest:
            _, so_far, vertex = heappop(queue)
            if vertex == target:
                return self._traced(came_by, source, target)
            if so_far > costs[vertex]:
                continue
            for arm in ways.arms_at(vertex):
                rate = 1 if blocked is None else self._rate(arm, blocked)
                total, head = so_far + network.edge_metres[arm >> 1] * rate, network.head(arm)
                if total < costs.get(head, inf):
                    costs[head], came_by[head] = total, arm
                    heappush(queue, (total + estimate(head), total, head))
        return None

    def _traced(self, came_by: dict[int, int], source: int, vertex: int) -> list[int]:
        arms = []
        while vertex != source:
            arms.append(came_by[vertex])
            vertex = self._ways.network.arm_tail[arms[-1]]
        return arms[::-1]

    def _rate(self, arm: int, blocked: frozenset[int]) -> float:
        if arm >> 1 in blocked:
            return BLOCKED_COST
        if not self._ways.legal_arms[arm]:
            return WALKING_COST
        return ZONE_COST if arm >> 1 in self._barred else 1
