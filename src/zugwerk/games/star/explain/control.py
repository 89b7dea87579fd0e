"""Who attacks and who guards a cell, and what an exchange on it comes to."""

from zugwerk.games.star.board import Cell
from zugwerk.games.star.moves import attackers, in_check, moved, safe_moves
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Board, Move
from zugwerk.games.star.variant import Variant

_NOBODY = -1
_LONGEST_EXCHANGE = 8


def covering(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces of all armies that attack `cell`, pinned or not."""
    return attackers(variant, board, cell, _NOBODY)


def guards(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces of its own army that cover the piece on `cell`, pinned or not."""
    return [origin for origin in covering(variant, board, cell) if board[origin].seat == board[cell].seat]


def may_take(variant: Variant, board: Board, attack: Move) -> bool:
    """Whether an attacker could take on its turn: its prey is no king, and its own king is not in check afterwards.

    A bare king never takes back, since it leaves the board first.
    """
    kind, seat = board[attack.origin]
    is_bare = kind is Kind.KING and sum(piece.seat == seat for piece in board.values()) == 1
    if is_bare or board[attack.target].kind is Kind.KING:
        return False
    return not in_check(variant, moved(variant, board, attack), seat)


def takers(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces that could take the one on `cell` on their turn."""
    found = attackers(variant, board, cell, board[cell].seat)
    return [origin for origin in found if may_take(variant, board, Move(origin, cell))]


def spoils(variant: Variant, board: Board, move: Move) -> int:
    """What `move` adds to the mover's lead at once, in pawns: its capture and its promotion."""
    values, piece = variant.values, board[move.origin]
    promotes = piece.kind is Kind.PAWN and variant.promotes(piece.seat, move.target)
    taken = values[board[move.target].kind] if move.target in board else 0
    return taken + (values[Kind.QUEEN] - values[Kind.PAWN] if promotes else 0)


def capture_gain(variant: Variant, board: Board, capture: Move, captures_left: int = _LONGEST_EXCHANGE) -> int:
    """What the capturing army wins, in pawns, if it and its victim go on taking on that cell while it pays.

    Third armies keep out of it, since nobody can count on them.
    """
    victim, after = board[capture.target].seat, moved(variant, board, capture)
    answer = _cheapest_capture(variant, after, capture.target, victim) if captures_left > 1 else None
    lost = max(0, capture_gain(variant, after, answer, captures_left - 1)) if answer else 0
    return spoils(variant, board, capture) - lost


def stake(variant: Variant, board: Board, cell: Cell) -> int:
    """The most that any other army wins by an exchange that begins with taking the piece on `cell`. At least 0."""
    rivals = {board[origin].seat for origin in attackers(variant, board, cell, board[cell].seat)}
    captures = (_cheapest_capture(variant, board, cell, rival) for rival in rivals)
    return max([0, *(capture_gain(variant, board, capture) for capture in captures if capture)])


def exchange_value(variant: Variant, board: Board, move: Move) -> int:
    """What any `move` comes to once the piece has been fought over on its target. Below 0, the piece is lost there."""
    return spoils(variant, board, move) - stake(variant, moved(variant, board, move), move.target)


def safe_promotions(variant: Variant, board: Board, seat: Seat) -> list[Move]:
    """The moves by which `seat` could make a queen on an empty cell, and come out ahead in any exchange there."""
    quiet = (move for move in safe_moves(variant, board, seat) if move.target not in board)
    return [move for move in quiet if spoils(variant, board, move) and exchange_value(variant, board, move) > 0]


def _cheapest_capture(variant: Variant, board: Board, cell: Cell, seat: Seat) -> Move | None:
    own = [origin for origin in covering(variant, board, cell) if board[origin].seat == seat]
    # A king counts as the cheapest, which does no harm: it may take only where nothing takes back.
    captures = (Move(origin, cell) for origin in sorted(own, key=lambda origin: variant.values[board[origin].kind]))
    return next((capture for capture in captures if may_take(variant, board, capture)), None)
