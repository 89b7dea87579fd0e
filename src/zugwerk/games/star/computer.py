"""The Sternschach engine as a computer player for the table."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from zugwerk.games.game import Computer, Level
from zugwerk.games.star.state import State

if TYPE_CHECKING:
    from zugwerk.games.star.engine import Engine


@cache
def engine() -> "Engine":
    """This process's engine. The first call compiles the kernels, or loads them from their cache."""
    from zugwerk.games.star.engine import Engine

    return Engine()


class StarComputer:
    """The `Computer` protocol. Scores are in pawns, and beyond ±800 they are 1000 less the plies to a forced end."""

    def warm_up(self) -> None:
        engine()

    def choose(self, state: State, level: Level, seed: int, seconds: float) -> str:
        return str(engine().search(state.position, level, seconds=seconds, seed=seed).move)

    def rank(self, state: State, count: int, seconds: float) -> Sequence[tuple[str, float]]:
        ranking = engine().search(state.position, seconds=seconds, count=count).ranking
        return [(str(move), score) for move, score in ranking[:count]]


COMPUTER: Computer[State] = StarComputer()
