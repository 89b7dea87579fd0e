"""A move beside the best one."""

from zugwerk.games.game import Appraisal
from zugwerk.games.star import rules
from zugwerk.games.star.coach.search import FORCED, Search
from zugwerk.games.star.harm import harm_by_move
from zugwerk.games.star.position import Move, Position

BLUNDER = 2.5
# More than any move gives away short of mate, so that a favoured move gets an exact score beside the best.
_FAVOUR = 100
_WORST_LOSS = 20


def appraise(search: Search, position: Position, played: Move, seconds: float) -> Appraisal:
    scores = dict(search(position, seconds, 2, {played: _FAVOUR}))
    own = scores.pop(played, -FORCED)
    own -= _FAVOUR if abs(own) < FORCED else 0
    best, score = max([(played, own), *scores.items()], key=lambda rated: rated[1])
    loss = 0 if own > FORCED or score < -FORCED else min(score - own, _WORST_LOSS)
    missed = score > FORCED > own
    if loss >= BLUNDER and not missed and not _mates(position, played):
        mates = [move for move, hurt in harm_by_move(position).items() if hurt and _mates(position, move)]
        best, missed = (mates[0], True) if mates else (best, False)
    return Appraisal(str(best), loss, loss == _WORST_LOSS, missed)


def _mates(position: Position, move: Move) -> bool:
    """Under elimination a mate is worth finding although it does not end the game."""
    return len(rules.play(position, move).out) > len(position.out)
