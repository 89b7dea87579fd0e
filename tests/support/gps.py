"""A group on real ways, seen through a noisy GPS."""

from itertools import pairwise
from math import sqrt
from random import Random

from zugwerk.games.gravel import Follower, geo

METRES_A_SECOND = 5


class Gps:
    """Fixes are `noise` metres off on average. With `drift` near 1, each error is much like the one before."""

    def __init__(self, ride, seed=0, noise=15, drift=0.0, spacing=10):
        self.follower, self.random = Follower(ride), Random(seed)
        self.noise, self.drift, self.spacing = noise, drift, spacing
        self.now, self.error = 1_700_000_000, (0, 0)

    def fix(self, point):
        fresh = self.noise / 1.25 * sqrt(1 - self.drift**2)
        self.error = tuple(self.drift * error + self.random.gauss(0, fresh) for error in self.error)
        return self.follower.fix(*geo.shifted(point, *self.error), self.now, self.noise)

    def stand(self, point, fixes=5):
        answers = []
        for _ in range(fixes):
            self.now += 1
            answers.append(self.fix(point))
        return answers

    def travel(self, line, dark=(0, 0)):
        """Ride along `line`, with no fix between the two distances in `dark`. Returns the answer to each fix."""
        answers = []
        for number, point in enumerate(spaced(line, self.spacing), 1):
            self.now += self.spacing / METRES_A_SECOND
            if not dark[0] < number * self.spacing < dark[1]:
                answers.append(self.fix(point))
        return answers


def spaced(line, metres):
    """A point every so many metres along `line`, after its first."""
    ahead = metres
    for one, other in pairwise(line):
        piece = geo.distance(one, other)
        while ahead <= piece:
            yield geo.between(one, other, ahead / piece)
            ahead += metres
        ahead -= piece


def line_of(leg):
    """The shape of the steps that `describe` gives."""
    return [point for step in leg for point in step["points"]]
