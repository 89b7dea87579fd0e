"""What an action did, as its entry records it."""

from collections.abc import Iterable, Iterator

from zugwerk.games.star.board import Cell, cell_name
from zugwerk.games.star.moves import attackers, in_check, king_cell, moved, path
from zugwerk.games.star.pieces import Piece
from zugwerk.games.star.position import Exit, Move, Position
from zugwerk.games.star.schema import MoveEffect, Note


def checked(position: Position) -> list[int]:
    return [seat for seat in position.living if in_check(position.variant, position.board, seat)]


def move_effect(position: Position, move: Move) -> MoveEffect:
    variant, board = position.variant, position.board
    piece, prey = board[move.origin], board.get(move.target)
    return {
        "type": "move",
        "seat": piece.seat,
        "piece": piece.kind.value,
        "from": cell_name(move.origin),
        "to": cell_name(move.target),
        "path": [cell_name(cell) for cell in path(variant, board, move)],
        "captured": {"seat": prey.seat, "piece": prey.kind.value} if prey else None,
        "promoted": moved(variant, board, move)[move.target] != piece,
    }


def consequences(position: Position) -> Iterator[Note]:
    for event in position.events:
        if isinstance(event, Exit):
            yield {"type": "out", "seat": event.seat, "reason": event.reason, "by": event.by}
        else:
            yield {"type": "skip", "seat": event.seat, "reason": event.reason}
    outcome = position.outcome
    if outcome is None:
        makers = dict(position.waiting)
        for seat in checked(position):
            if seat in makers:
                yield {"type": "mate", "seat": seat, "by": makers[seat], "final": False}
            else:
                yield {"type": "check", "seat": seat}
    elif outcome.mated in position.living:
        yield {"type": "mate", "seat": outcome.mated, "by": next(iter(outcome.winners), None), "final": True}


def news(before: Position, after: Position, notes: Iterable[Note]) -> Iterator[Note]:
    """The `notes` on `after` without the checks that only go on: a check is given by a piece that gave none before."""
    for note in notes:
        if note["type"] != "check" or not (earlier := _checkers(before, note["seat"])):
            yield note
        elif _checkers(after, note["seat"]) - earlier:
            yield {"type": "check", "seat": note["seat"], "again": True}


def _checkers(position: Position, seat: int) -> set[tuple[Cell, Piece]]:
    board = position.board
    return {(cell, board[cell]) for cell in attackers(position.variant, board, king_cell(board, seat), seat)}
