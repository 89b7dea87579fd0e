"""The computer that adapts: it plays at an estimate of a player's strength, and each result corrects that.

Strength runs from 0, the level easy, to 3, master. The update is TrueSkill's (Herbrich, Minka and Graepel 2006) against
an opponent whose strength is known: large steps at first, and smaller ones as the doubt shrinks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

from zugwerk.errors import InputError
from zugwerk.games.game import LEVELS

STRONGEST = len(LEVELS) - 1
_LUCK = 0.3
"""The spread of a game's outcome: who is so much stronger wins five games in six."""
_DRIFT = 0.05
"""How much a player may change from one game to the next. It keeps the estimate from settling for good."""
_OVERSHOOT = 0.25
"""An estimate may pass the ends of the scale, so that one upset does not move the computer off them."""
_NORMAL = NormalDist()


@dataclass(frozen=True)
class Estimate:
    """What is known of a player's strength after so many `games`. The defaults are for a newcomer."""

    mean: float = 0.5
    doubt: float = 1.5
    games: int = 0

    @property
    def strength(self) -> float:
        """The strength at which the computer plays against this player."""
        return min(max(self.mean, 0), STRONGEST)

    def after(self, points: float, weight: float = 1) -> "Estimate":
        """After a game against that strength: 1 point for a win, 0 for a loss, and a share of either in between.

        A game among several may count with a `weight` below 1.
        """
        if not (0 <= points <= 1 and 0 <= weight <= 1):
            raise InputError(f"Points and weight must be from 0 to 1, not {points} and {weight}.")
        spread = hypot(self.doubt, _LUCK)
        lead = (self.mean - self.strength) / spread
        pull = certainty = 0.0
        for side, share in ((1, points), (-1, 1 - points)):
            surprise = _NORMAL.pdf(lead) / _NORMAL.cdf(side * lead)
            pull += weight * share * side * surprise
            certainty += weight * share * surprise * (surprise + side * lead)
        mean = min(max(self.mean + pull * self.doubt**2 / spread, -_OVERSHOOT), STRONGEST + _OVERSHOOT)
        doubt = self.doubt * sqrt(1 - certainty * (self.doubt / spread) ** 2)
        return Estimate(mean, hypot(doubt, _DRIFT), self.games + 1)


def corrected(estimate: Estimate, own: Sequence[int], computers: Sequence[int]) -> Estimate:
    """`estimate` after a game with these places for the player and for the computers that adapt.

    Among several, a win is a win against each, and a loss one against whoever came out ahead. Where a mate ends the
    game all losers share a place, and that says nothing about them.
    """
    duels = [(place < other) + (place == other) / 2 for place in own for other in computers]
    told = [points for points in duels if points != 0.5 or 1 in own]
    return estimate.after(sum(told) / len(told), len(told) / len(duels)) if told else estimate
