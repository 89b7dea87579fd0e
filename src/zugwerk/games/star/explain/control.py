"""Who attacks and who guards a cell, and what an exchange on it comes to."""

from zugwerk.games.star.board import Cell
from zugwerk.games.star.moves import attackers, in_check, moved
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Board, Move
from zugwerk.games.star.variant import Variant

_NOBODY = -1


def covering(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces of all armies that attack `cell`, pinned or not."""
    return attackers(variant, board, cell, _NOBODY)


def guards(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces of its own army that cover the piece on `cell`, pinned or not."""
    return [origin for origin in covering(variant, board, cell) if board[origin].seat == board[cell].seat]


def takers(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces that could take the one on `cell` on their turn, without leaving their king in check."""
    if board[cell].kind is Kind.KING:
        return []
    found = attackers(variant, board, cell, board[cell].seat)
    return [it for it in found if not in_check(variant, moved(variant, board, Move(it, cell)), board[it].seat)]


def spoils(variant: Variant, board: Board, move: Move) -> int:
    """What `move` adds to the mover's lead at once, in pawns: its capture and its promotion."""
    values, piece = variant.values, board[move.origin]
    promotes = piece.kind is Kind.PAWN and variant.promotes(piece.seat, move.target)
    taken = values[board[move.target].kind] if move.target in board else 0
    return taken + (values[Kind.QUEEN] - values[Kind.PAWN] if promotes else 0)


def capture_gain(variant: Variant, board: Board, capture: Move) -> int:
    """What the capturing army wins, in pawns, if it and its victim go on taking on that cell while it pays.

    Third armies keep out of it, since nobody can count on them.
    """
    victim, after = board[capture.target].seat, moved(variant, board, capture)
    return spoils(variant, board, capture) - _best_capture(variant, after, capture.target, victim)


def stake(variant: Variant, board: Board, cell: Cell) -> int:
    """The most that any other army wins by an exchange that begins with taking the piece on `cell`. At least 0."""
    return max([0, *(capture_gain(variant, board, Move(it, cell)) for it in takers(variant, board, cell))])


def exchange_value(variant: Variant, board: Board, move: Move) -> int:
    """What any `move` comes to once the piece has been fought over on its target. Below 0, the piece is lost there."""
    return spoils(variant, board, move) - stake(variant, moved(variant, board, move), move.target)


def _best_capture(variant: Variant, board: Board, cell: Cell, seat: Seat) -> int:
    own = [origin for origin in takers(variant, board, cell) if board[origin].seat == seat]
    # A king is worth nothing as material, and can only take last anyway.
    cheapest = min(own, key=lambda origin: variant.values[board[origin].kind], default=None)
    return 0 if cheapest is None else max(0, capture_gain(variant, board, Move(cheapest, cell)))
