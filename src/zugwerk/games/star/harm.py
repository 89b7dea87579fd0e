"""Whom each move would hurt, worked out for all moves at once."""

from zugwerk.games.star.explain.kings import checking
from zugwerk.games.star.moves import in_check
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import legal_moves


def harm_by_move(position: Position) -> dict[Move, set[Seat]]:
    """Every legal move, with the seats from which it takes a piece or which it puts in check."""
    variant, board, moves = position.variant, position.board, legal_moves(position)
    harm = {move: {board[move.target].seat} if move.target in board else set() for move in moves}
    for seat in position.living:
        if seat != position.turn and not in_check(variant, board, seat):
            for move in checking(variant, board, moves, seat):
                harm[move].add(seat)
    return harm
