"""The Sternschach engine as a computer player for the table."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from zugwerk.games.game import Appraisal, Computer, Explanation, Leaning, Level
from zugwerk.games.star.coach.appraisal import BLUNDER, appraise
from zugwerk.games.star.coach.verdict import explain
from zugwerk.games.star.notation import parse_move
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.state import State

if TYPE_CHECKING:
    from zugwerk.games.star.engine import Engine

_MOST_THREADS = 8


@cache
def engine() -> "Engine":
    """This process's engine. The first call compiles the kernels, or loads them from their cache."""
    from zugwerk.games.star.engine import Engine

    return Engine()


@cache
def table_engine() -> "Engine":
    """The engine for the tables in play, which keeps its transposition table from move to move."""
    from zugwerk.games.star.engine import Engine

    return Engine(remembers=True, threads=_MOST_THREADS)


def ranking(
    position: Position,
    seconds: float,
    count: int = 1,
    favours: Mapping[Move, float] | None = None,
    grudges: Mapping[Seat, float] | None = None,
) -> Sequence[tuple[Move, float]]:
    """The engine as the coach's `Search`. It goes by nodes, so that a busy machine gives the same answer."""
    from zugwerk.games.star.engine.settings import NODES_A_SECOND, Style

    # A loss is told in pawns, so the order of turns must not magnify it.
    style = Style(favours=favours or {}, grudges=grudges or {}, turn_order=False)
    return engine().search(position, nodes=round(seconds * NODES_A_SECOND), count=count, style=style).ranking


class StarComputer(Computer[State]):
    """Scores are in pawns, and beyond ±800 they are 1000 less the plies to a forced end."""

    unit = "material"
    blunder = BLUNDER

    def warm_up(self) -> None:
        engine()

    def choose(self, state: State, level: Level, seed: int, seconds: float, leaning: Leaning | None = None) -> str:
        return _move(engine(), state, level, seed, seconds, leaning, 1)

    def choose_at(
        self, state: State, strength: float, seed: int, seconds: float, leaning: Leaning | None, threads: int
    ) -> str:
        return _move(table_engine(), state, strength, seed, seconds, leaning, threads)

    def appraise(self, state: State, action: str, seconds: float) -> Appraisal:
        return appraise(ranking, state.position, parse_move(action), seconds)

    def explain(self, state: State, action: str, appraisal: Appraisal, seconds: float) -> Explanation:
        return explain(ranking, state, parse_move(action), appraisal, seconds)

    def prospects(self, state: State) -> Sequence[float | None]:
        position = state.position
        return [None if seat in position.out else position.material(seat) for seat in range(position.variant.players)]


def _move(
    player: "Engine",
    state: State,
    level: Level | float,
    seed: int,
    seconds: float,
    leaning: Leaning | None,
    threads: int,
) -> str:
    from zugwerk.games.star.leanings import style_for

    position = state.position
    style = style_for(position, leaning) if leaning else None
    rounds = state.limit.rounds_left(position.variant.players) if state.limit else None
    found = player.search(position, level, seconds=seconds, seed=seed, style=style, threads=threads, rounds=rounds)
    return str(found.move)


COMPUTER = StarComputer()
