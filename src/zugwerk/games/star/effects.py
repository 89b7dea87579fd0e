"""What an action did, as its entry records it."""

from collections.abc import Iterator

from zugwerk.games.star.board import cell_name
from zugwerk.games.star.moves import in_check, moved, path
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
        yield {"type": "mate", "seat": outcome.mated, "by": outcome.winners[0], "final": True}
