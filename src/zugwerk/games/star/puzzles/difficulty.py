"""A puzzle's rating, estimated from what makes moves hard to find. The weights are not fitted to people's results."""

from collections.abc import Collection
from math import log2

from zugwerk.games.star.moves import path
from zugwerk.games.star.puzzles.line import Line, solver_plies
from zugwerk.games.star.puzzles.proof import checks
from zugwerk.games.star.rules import legal_moves

_BASE = 300
_FURTHER_MOVE = 350
_DOUBLED_CANDIDATES = 110
_CELL_OF_THE_KEY = 20
_FURTHER_ARMY = 40
_THEMES = {"sacrifice": 250, "discovered-attack": 120, "wormhole": 120, "pin": 100, "help-duty": 100}


def rating_of(line: Line, themes: Collection[str]) -> int:
    start, key, _ = line[0]
    captures = {move for move in legal_moves(start) if move.target in start.board}
    candidates = captures.union([key], (move for move, _ in checks(start)))
    rating = (
        _BASE
        + _FURTHER_MOVE * (len(solver_plies(line)) - 1)
        + _DOUBLED_CANDIDATES * log2(len(candidates))
        + _CELL_OF_THE_KEY * (len(path(start.variant, start.board, key)) - 1)
        + _FURTHER_ARMY * (len(start.living) - 2)
        + sum(_THEMES.get(theme, 0) for theme in themes)
    )
    return int(round(rating, -1))
