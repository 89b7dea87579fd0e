"""Tic-tac-toe. An action names a cell, from a1 at the top left to c3."""

from dataclasses import dataclass, replace

from zugwerk.errors import IllegalActionError
from zugwerk.games.game import Game, Result, Step

CELLS = [column + row for row in "123" for column in "abc"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@dataclass(frozen=True)
class Grid:
    """Each cell holds the seat that has marked it."""

    cells: tuple[int | None, ...] = (None,) * len(CELLS)
    resigned: int | None = None


class TicTacToe(Game[Grid]):
    seat_counts = range(2, 3)

    def start(self, options, players):
        self.check_set_up(options, players)
        return Grid()

    def marks(self, state):
        return ("x", "o")

    def to_move(self, state):
        return None if self.result(state) else int(state.cells.count(0) > state.cells.count(1))

    def legal(self, state):
        free = [cell for cell, seat in zip(CELLS, state.cells, strict=True) if seat is None]
        return [] if self.result(state) else free

    def apply(self, state, action):
        if action not in self.legal(state):
            raise IllegalActionError("Mark a free cell, from a1 to c3.")
        cells = list(state.cells)
        cells[CELLS.index(action)] = self.to_move(state)
        return Step(Grid(tuple(cells)))

    def leave(self, state, seat):
        return Step(replace(state, resigned=seat))

    def result(self, state):
        if state.resigned is not None:
            return Result.ranked("resignation", [seat != state.resigned for seat in (0, 1)])
        rows = [any(all(state.cells[cell] == seat for cell in line) for line in LINES) for seat in (0, 1)]
        if any(rows):
            return Result.ranked("three-in-a-row", rows)
        return None if None in state.cells else Result.ranked("full", rows)

    def dump(self, state):
        return {"cells": list(state.cells), "resigned": state.resigned}

    def load(self, options, data):
        return Grid(tuple(data["cells"]), data["resigned"])


GAME = TicTacToe()
