"""One move of a car, and the action that names it."""

from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

from zugwerk.games.race.collisions import Hit
from zugwerk.games.race.geometry import Point, Vector

Outcome: TypeAlias = Literal["safe", "finish", "hit", "blocked", "off", "outside", "return", "barred"]


class Move(NamedTuple):
    """A move to `target`. Its `outcome` is one of:

    - `safe`: it stays on the track. `finish`: it finishes the race.
    - `hit`: it hits another car. `blocked`: it would, and that is not allowed.
    - `off`: it leaves the track. `outside`: the car is off the track and stays so.
    - `return`: it comes back on the track. `barred`: it would, where that is not allowed.

    `stage` is the car's stage after it, and `at` the share of its length at which it finishes or leaves the track.
    """

    target: Point
    velocity: Vector
    outcome: Outcome
    legal: bool
    stage: int
    at: Fraction | None = None
    hit: Hit | None = None

    @property
    def action(self) -> str:
        return action_to(self.target)


def action_to(point: Point) -> str:
    """The action that drives to a point, or chooses it as the start point."""
    return f"{point[0]},{point[1]}"
