"""Whom each move would hurt, worked out for all moves at once."""

from functools import cache

from zugwerk.games.star.board import Cell
from zugwerk.games.star.moves import in_check, king_cell, moved
from zugwerk.games.star.pieces import Kind, Seat, lines
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import legal_moves


def harm_by_move(position: Position) -> dict[Move, set[Seat]]:
    """Every legal move, with the seats from which it takes a piece or which it puts in check."""
    variant, board = position.variant, position.board
    sights = {
        seat: _lines_to(king_cell(board, seat), variant.wormhole)
        for seat in position.living
        if seat != position.turn and not in_check(variant, board, seat)
    }
    harm = {}
    for move in legal_moves(position):
        hurt = {board[move.target].seat} if move.target in board else set()
        if touched := [seat for seat, sight in sights.items() if move.target in sight or move.origin in sight]:
            after = moved(variant, board, move)
            hurt.update(seat for seat in touched if in_check(variant, after, seat))
        harm[move] = hurt
    return harm


@cache
def _lines_to(king: Cell, wormhole: bool) -> frozenset[Cell]:
    """Only a move to or from one of these cells can give check."""
    return frozenset(
        cell for kind in (Kind.QUEEN, Kind.NIGHTRIDER) for line in lines(kind, king, wormhole) for cell in line
    )
