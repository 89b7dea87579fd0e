"""All that the coach asks of an engine."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move, Position

FORCED = 800
"""Scores are in pawns, and beyond ±800 they are 1000 less the plies to a forced end."""


class Search(Protocol):
    def __call__(
        self,
        position: Position,
        seconds: float,
        count: int = 1,
        favours: Mapping[Move, float] | None = None,
        grudges: Mapping[Seat, float] | None = None,
    ) -> Sequence[tuple[Move, float]]:
        """The `count` best moves with their scores, found with the nodes that an idle machine makes in `seconds`."""
