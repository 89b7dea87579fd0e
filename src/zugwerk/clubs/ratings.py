"""Ratings by OpenSkill, on a scale that chess players know."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 5


class Rating(NamedTuple):
    """`deviation` is how unsure the `mean` still is. The defaults are a newcomer's."""

    mean: float = 1500
    deviation: float = 200


# With this beta, a gap between two settled players means what it does in Elo's system. Tau lets strength change.
_MODEL = PlackettLuce(*Rating(), beta=123, tau=10)


def rated(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The ratings of two or more players after a game in which they took these places. Equals share a place."""
    after = _MODEL.rate([[_MODEL.rating(*rating)] for rating in before], ranks=list(places))
    return [Rating(player.mu, player.sigma) for [player] in after]
