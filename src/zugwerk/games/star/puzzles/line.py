"""A solution played out, and what it wins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from zugwerk.games.star.explain.control import spoils, stake
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import play


class Ply(NamedTuple):
    """One army's move, with the positions around it."""

    before: Position
    move: Move
    after: Position

    @property
    def promotes(self) -> bool:
        return self.before.board[self.move.origin] != self.after.board.get(self.move.target)


Line: TypeAlias = Sequence[Ply]
"""The solver makes its first move and its last."""


def played_out(position: Position, moves: Iterable[Move]) -> list[Ply]:
    line = []
    for move in moves:
        line.append(Ply(position, move, position := play(position, move)))
    return line


def solver_plies(line: Line) -> list[Ply]:
    return [ply for ply in line if ply.before.turn == line[0].before.turn]


def gain(line: Line) -> int:
    """What the solver has won at the end, in pawns. Captures among the other armies count for nothing."""
    solver, total = line[0].before.turn, 0
    for before, move, _ in line:
        won, prey = spoils(before.variant, before.board, move), before.board.get(move.target)
        if prey and solver not in (before.turn, prey.seat):
            won -= before.variant.values[prey.kind]
        total += won if before.turn == solver else -won
    return total


def safe_gain(line: Line) -> int:
    """`gain`, less the most that another army could win back by an exchange on any one cell."""
    solver, end = line[0].before.turn, line[-1].after
    own = [cell for cell, piece in end.board.items() if piece.seat == solver]
    return gain(line) - max((stake(end.variant, end.board, cell) for cell in own), default=0)
