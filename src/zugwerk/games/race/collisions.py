"""Cars that meet."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from zugwerk.games.race.geometry import REST, Point, Vector, points_passed
from zugwerk.games.race.paper import Paper


class Hit(NamedTuple):
    """A move meets the car of `seat` at the share `at` of its length, after passing the grid points `before`."""

    seat: int
    at: Fraction
    before: tuple[Point, ...]


def first_hit(point: Point, velocity: Vector, obstacles: Mapping[Point, int]) -> Hit | None:
    """The first car on whose point a move ends, or through whose point it passes exactly."""
    passed = points_passed(point, velocity)
    for count, reached in enumerate(passed):
        if reached in obstacles:
            return Hit(obstacles[reached], Fraction(count + 1, len(passed)), tuple(passed[:count]))
    return None


def velocities_after(paper: Paper, rule: str, mover: Vector, struck: Vector) -> tuple[Vector, Vector]:
    """The velocities of the mover and of the struck car after a hit."""
    if rule == "swap":
        return struck, mover
    if rule == "shunt":
        return REST, mover
    if paper.squared_distance(struck) > paper.squared_distance(mover):
        return mover, REST
    return REST, struck
