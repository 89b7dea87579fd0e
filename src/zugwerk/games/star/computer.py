"""The Sternschach engine as a computer player for the table."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from zugwerk.games.game import Appraisal, Computer, Leaning, Level
from zugwerk.games.star import rules
from zugwerk.games.star.harm import harm_by_move
from zugwerk.games.star.notation import parse_move
from zugwerk.games.star.position import Move
from zugwerk.games.star.state import State

if TYPE_CHECKING:
    from zugwerk.games.star.engine import Engine

_FORCED = 800
# More than any move gives away short of mate, so that a favoured move gets an exact score beside the best.
_FAVOUR = 100
_WORST_LOSS = 20


@cache
def engine() -> "Engine":
    """This process's engine. The first call compiles the kernels, or loads them from their cache."""
    from zugwerk.games.star.engine import Engine

    return Engine()


class StarComputer(Computer[State]):
    """Scores are in pawns, and beyond ±800 they are 1000 less the plies to a forced end."""

    unit = "material"
    blunder = 2.5

    def warm_up(self) -> None:
        engine()

    def choose(self, state: State, level: Level, seed: int, seconds: float, leaning: Leaning | None = None) -> str:
        from zugwerk.games.star.leanings import style_for

        style = style_for(state.position, leaning) if leaning else None
        return str(engine().search(state.position, level, seconds=seconds, seed=seed, style=style).move)

    def appraise(self, state: State, action: str, seconds: float) -> Appraisal:
        from zugwerk.games.star.engine.settings import NODES_A_SECOND, Style

        played, nodes = parse_move(action), round(seconds * NODES_A_SECOND)
        style = Style(favours={played: _FAVOUR})
        scores = dict(engine().search(state.position, nodes=nodes, count=2, style=style).ranking)
        own = scores.pop(played, -_FORCED)
        own -= _FAVOUR if abs(own) < _FORCED else 0
        best, score = max([(played, own), *scores.items()], key=lambda rated: rated[1])
        loss = 0 if own > _FORCED or score < -_FORCED else min(score - own, _WORST_LOSS)
        missed = score > _FORCED > own
        if loss >= self.blunder and not missed and not _mates(state, played):
            mates = [move for move, hurt in harm_by_move(state.position).items() if hurt and _mates(state, move)]
            best, missed = (mates[0], True) if mates else (best, False)
        return Appraisal(str(best), loss, loss == _WORST_LOSS, missed)

    def prospects(self, state: State) -> Sequence[float | None]:
        position = state.position
        return [None if seat in position.out else position.material(seat) for seat in range(position.variant.players)]


def _mates(state: State, move: Move) -> bool:
    """Under elimination a mate is worth finding although it does not end the game."""
    return len(rules.play(state.position, move).out) > len(state.position.out)


COMPUTER = StarComputer()
