"""How far along a known way a group is, judged by noisy positions.

A leg often passes a place twice: out of a dead end, or round a loop. So the tracker keeps several guesses, each with
the cost of the likeliest history that ends there (Viterbi's method). Costs are negative logarithms of likelihood.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

from zugwerk.games.gravel import geo
from zugwerk.games.gravel.geo import Point

SPOT_METRES = 8
SIGMAS_IN_TOLERANCE = 2.7

# Errors of the GPS drift slowly, so a fix is independent of the last only after this much way or time.
INDEPENDENT_METRES, INDEPENDENT_SECONDS = 30, 10

# What a metre along the way costs: ridden, ridden backwards, and skipped faster than anyone rides.
RIDDEN, BACKWARDS, SKIPPED = 0.005, 0.06, 0.04
FAR = 0.0005
"""Past the caps below, the nearer of two passes is still the likelier."""
MOST_RIDE_COST, MOST_JUMP_COST = 1, 9
BEAM_WIDTH = 14
"""A guess that costs this much more than the best is dropped."""
MOST_GUESSES = 40
FASTEST_METRES_A_SECOND = 8
LONGEST_STRIDE_METRES = 300


class Stretch(NamedTuple):
    """A part of the way, and the metres at which it begins and ends."""

    begin: float
    end: float
    line: Sequence[Point]


class Guess(NamedTuple):
    cost: float
    along: float
    farthest: float
    seen: bool = False
    """Whether the latest fix lies near it."""


class Tracker:
    def __init__(self, stretches: Sequence[Stretch], along: float) -> None:
        self._stretches = stretches
        self._spots: dict[int, list[tuple[float, Point]]] = {}
        self._guesses = [Guess(0, along, along)]
        self._last: tuple[Point, float] | None = None

    def locate(self, point: Point, at: float, tolerance: float, least: float) -> Guess | None:
        """The best guess after a fix, or None if that is over `tolerance` from the way beyond the metre `least`."""
        near = self._spots_near(point, tolerance, least)
        if not near:
            return None
        stride, weight = LONGEST_STRIDE_METRES * 1.0, 1.0
        if self._last:
            moved, seconds = geo.distance(self._last[0], point), abs(at - self._last[1])
            stride = max(min(stride, 1.5 * moved + 20), FASTEST_METRES_A_SECOND * seconds)
            weight = min(1, max(moved / INDEPENDENT_METRES, seconds / INDEPENDENT_SECONDS))
        self._last = point, at

        def emission_cost(beside: float) -> float:
            return weight * (beside / tolerance * SIGMAS_IN_TOLERANCE) ** 2 / 2

        guesses = []
        for along, beside in near.items():
            cost, farthest = min(
                (old.cost + _transition_cost(along - old.along, stride), old.farthest) for old in self._guesses
            )
            guesses.append(Guess(cost + emission_cost(beside), along, max(along, farthest), seen=True))
        # The fix may be wild, and the group still where it was.
        unseen = (old for old in self._guesses if old.along not in near and old.along >= least)
        guesses += [Guess(old.cost + max(1, emission_cost(tolerance)), old.along, old.farthest) for old in unseen]
        guesses.sort()
        self._guesses = [guess for guess in guesses[:MOST_GUESSES] if guess.cost <= guesses[0].cost + BEAM_WIDTH]
        return guesses[0]

    def place(self, along: float) -> None:
        """The group is known to be there."""
        self._guesses = [Guess(0, along, along)]

    def _spots_near(self, point: Point, tolerance: float, least: float) -> dict[float, float]:
        """The metres along the way of each spot near `point`, and how far from it that is."""
        north, east = geo.metres_per_degree(point[0])

        def apart(other: Point) -> float:
            return hypot((other[0] - point[0]) * north, (other[1] - point[1]) * east)

        near = {}
        for number, (begin, end, line) in enumerate(self._stretches):
            if end >= least and apart(line[0]) + apart(line[-1]) <= end - begin + 2 * tolerance + SPOT_METRES:
                if number not in self._spots:
                    self._spots[number] = _spots_on(self._stretches[number])
                for along, spot in self._spots[number]:
                    if along >= least and (beside := apart(spot)) <= tolerance:
                        near[along] = beside
        return near


def _transition_cost(metres: float, stride: float) -> float:
    """The cost of getting so far along the way between two fixes, where `stride` would be no surprise."""
    if metres < 0:
        return min(MOST_JUMP_COST, -metres * BACKWARDS) - metres * FAR
    return min(MOST_RIDE_COST, metres * RIDDEN) + min(MOST_JUMP_COST, max(0, metres - stride) * SKIPPED) + metres * FAR


def _spots_on(stretch: Stretch) -> list[tuple[float, Point]]:
    """Points at even distances, both ends included."""
    begin, end, line = stretch
    length, count = geo.length(line), max(1, ceil((end - begin) / SPOT_METRES))
    spots, passed = [(begin, line[0])], 0.0
    for one, other in pairwise(line):
        piece = geo.distance(one, other)
        while len(spots) < count and (metres := length * len(spots) / count) < passed + piece:
            spots.append(
                (begin + (end - begin) * len(spots) / count, geo.between(one, other, (metres - passed) / piece))
            )
        passed += piece
    return [*spots, (end, line[-1])]
