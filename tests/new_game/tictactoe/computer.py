"""Tic-tac-toe, solved. The lower levels sometimes move blindly."""

from functools import cache
from random import Random

from zugwerk.games.tictactoe.game import GAME, Grid

from zugwerk.games.game import Appraisal, Computer

BLIND = {"easy": 0.6, "medium": 0.3, "strong": 0.1, "master": 0}


@cache
def points(state):
    """What each seat gets with best play: 2 for a win, and 1 for a draw."""
    if result := GAME.result(state):
        return [2 * (seat in result.winners) if result.winners else 1 for seat in (0, 1)]
    return points(GAME.apply(state, best_move(state)).state)


def worth(state, action):
    return points(GAME.apply(state, action).state)[GAME.to_move(state)]


def best_move(state):
    return max(GAME.legal(state), key=lambda action: worth(state, action))


class Solver(Computer[Grid]):
    unit = "half-games"

    def choose(self, state, level, seed, seconds, leaning=None):
        dice = Random(seed)
        return dice.choice(GAME.legal(state)) if dice.random() < BLIND[level] else best_move(state)

    def appraise(self, state, action, seconds):
        best = best_move(state)
        loss = worth(state, best) - worth(state, action)
        return Appraisal(best, loss, missed_win=loss > 0 and worth(state, best) == 2)

    def prospects(self, state):
        return points(state)


COMPUTER = Solver()
