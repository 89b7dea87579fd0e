"""What bears on a king: the moves that would check or mate it, the pins to it, and where it cannot go."""

from collections.abc import Iterable, Iterator

from zugwerk.games.star.board import Cell
from zugwerk.games.star.moves import attackers, in_check, is_mated, king_cell, moved, safe_targets, targets
from zugwerk.games.star.pieces import Kind, Seat, lines
from zugwerk.games.star.position import Board, Move
from zugwerk.games.star.variant import Variant


def sight(variant: Variant, board: Board, king: Cell) -> set[Cell]:
    """The cells on a free line from `king`. Only a move to or from one of them can put it in check."""
    seen = set()
    for line in (*lines(Kind.QUEEN, king, variant.wormhole), *lines(Kind.NIGHTRIDER, king, variant.wormhole)):
        for cell in line:
            seen.add(cell)
            if cell in board:
                break
    return seen


def checking(variant: Variant, board: Board, moves: Iterable[Move], victim: Seat) -> list[Move]:
    """Those of another army's `moves` after which a piece attacks the king of `victim` that did not from there."""
    king = king_cell(board, victim)
    near, before = sight(variant, board, king), attackers(variant, board, king, victim)
    candidates = (move for move in moves if move.target in near or move.origin in near)
    return [it for it in candidates if set(attackers(variant, moved(variant, board, it), king, victim)) - set(before)]


def mate_threats(variant: Variant, board: Board, rivals: list[Seat], victim: Seat) -> Iterator[Move]:
    """For each rival who could mate `victim` if it were their turn, one move that does. None if it is in check."""
    for rival in () if in_check(variant, board, victim) else rivals:
        moves = [Move(origin, target) for origin, found in safe_targets(variant, board, rival) for target in found]
        for move in checking(variant, board, moves, victim):
            if is_mated(variant, moved(variant, board, move), victim):
                yield move
                break


def lifted(board: Board, cell: Cell) -> Board:
    return {other: piece for other, piece in board.items() if other != cell}


def pinners(variant: Variant, board: Board, cell: Cell) -> list[Cell]:
    """The pieces that would attack its king if the piece on `cell` were gone, and do not now."""
    kind, seat = board[cell]
    if kind is Kind.KING:
        return []
    king = king_cell(board, seat)
    checkers = attackers(variant, board, king, seat)
    return [origin for origin in attackers(variant, lifted(board, cell), king, seat) if origin not in checkers]


def barred_flights(variant: Variant, board: Board, king: Cell) -> dict[Cell, list[Cell]]:
    """Each cell beside a king to which it cannot go, with the pieces that cover it. Its own pieces need no cover.

    A king does not shield the cell behind it.
    """
    seat, vacated = board[king].seat, lifted(board, king)
    barred: dict[Cell, list[Cell]] = {}
    for (cell,) in lines(Kind.KING, king, variant.wormhole):
        if cell in board and (board[cell].seat == seat or board[cell].kind is Kind.KING):
            barred[cell] = []
        elif covers := attackers(variant, vacated, cell, seat):
            barred[cell] = covers
    return barred


def pinned_defenders(variant: Variant, board: Board, seat: Seat) -> list[Cell]:
    """The pieces of a mated `seat` that could take the checking piece or step in its way, but for a pin."""
    king = king_cell(board, seat)
    checkers = set(attackers(variant, board, king, seat))

    def parries(move: Move) -> bool:
        return checkers.isdisjoint(attackers(variant, moved(variant, board, move), king, seat))

    pinned = [cell for cell in sorted(board) if board[cell].seat == seat and pinners(variant, board, cell)]
    return [cell for cell in pinned if any(parries(Move(cell, target)) for target in targets(variant, board, cell))]
