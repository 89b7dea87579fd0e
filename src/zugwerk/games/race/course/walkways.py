"""The track as someone on foot sees it: grid points, joined to their neighbours. Distances are measured on it."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush

from zugwerk.games.offloading import offload
from zugwerk.games.race.geometry import Point, Vector, plus
from zugwerk.games.race.paper import Paper

# Distances count tenths of a square, so that a diagonal is whole too.
SQUARE = 10
FAR = 10**9
# So many points are measured in about a twentieth of a second.
_FEW_POINTS = 25_000


class Walkways:
    """`rows` has a byte for each point from `low` on: 1 on the track, else 0."""

    def __init__(self, paper: Paper, low: Point, rows: Sequence[bytes], squeeze: bool = True) -> None:
        self.lengths = {step: round(SQUARE * paper.speed(step)) for step in paper.steps}
        self._bits = {step: 1 << bit for bit, step in enumerate(paper.steps)}
        self._low, self._width, self._height = low, len(rows[0]) + 1, len(rows)
        # With all points in one number, a byte each, a shift finds every point's neighbour at once.
        road = int.from_bytes(b"\0".join(rows), "little")

        def beside(dx: int, dy: int) -> int:
            shift = 8 * (dx + dy * self._width)
            return road >> shift if shift >= 0 else road << -shift

        links = 0
        for (dx, dy), bit in self._bits.items():
            joined = road & beside(dx, dy)
            links |= bit * (joined if squeeze else joined & (beside(dx, 0) | beside(0, dy)))
        self._links = bytearray(links.to_bytes(self._width * self._height, "little"))
        strides = [(bit, dx + dy * self._width, self.lengths[dx, dy]) for (dx, dy), bit in self._bits.items()]
        self._strides = [[stride[1:] for stride in strides if mask & stride[0]] for mask in range(256)]

    def index(self, point: Point) -> int:
        """Where a point of the track stands in the result of `spread`."""
        return point[0] - self._low[0] + (point[1] - self._low[1]) * self._width

    def steps(self, point: Point) -> Iterator[Vector]:
        """The steps that lead on from a point of the track."""
        links = self._links[self.index(point)]
        return (step for step, bit in self._bits.items() if links & bit)

    def cut(self, point: Point, step: Vector) -> None:
        """Take away a step, in both directions."""
        self._links[self.index(point)] &= ~self._bits[step]
        self._links[self.index(plus(point, step))] &= ~self._bits[-step[0], -step[1]]

    def spread(self, ends: Mapping[Point, int], barred: Sequence[tuple[Point, Vector]] = ()) -> Sequence[int]:
        """Each point's distance by way of one of `ends`, which have their own, and without the `barred` steps."""
        return offload(Walkways._spread, self, ends, barred, is_long=len(self._links) > _FEW_POINTS)

    def _spread(self, ends: Mapping[Point, int], barred: Sequence[tuple[Point, Vector]]) -> Sequence[int]:
        links = self._links.copy()
        for point, step in barred:
            links[self.index(plus(point, step))] &= ~self._bits[-step[0], -step[1]]
        distances = array("i", [FAR]) * len(links)
        queue = [(distance, self.index(point)) for point, distance in ends.items() if distance < FAR]
        for distance, index in queue:
            distances[index] = distance
        heapify(queue)
        while queue:
            distance, index = heappop(queue)
            if distance == distances[index]:
                for stride, length in self._strides[links[index]]:
                    if distance + length < distances[index + stride]:
                        distances[index + stride] = distance + length
                        heappush(queue, (distance + length, index + stride))
        return distances
