"""The exact solver for one car, and what is built on it: par, hints, the coach and the editor's checks."""

from zugwerk.games.race.solver.coaching import Mistake, Review, coach, review
from zugwerk.games.race.solver.hints import best_line, doomed, moves_to_go
from zugwerk.games.race.solver.inspection import Inspection, inspect
from zugwerk.games.race.solver.par import Solution, prepare, set_up, solve
from zugwerk.games.race.solver.table import SearchTooLargeError

__all__ = [
    "Inspection",
    "Mistake",
    "Review",
    "SearchTooLargeError",
    "Solution",
    "best_line",
    "coach",
    "doomed",
    "inspect",
    "moves_to_go",
    "prepare",
    "review",
    "set_up",
    "solve",
]
