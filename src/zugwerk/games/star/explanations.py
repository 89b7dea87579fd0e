"""The tools behind the board's explanations. They answer within milliseconds."""

from zugwerk.games.game import JsonObject
from zugwerk.games.star.board import parse_cell
from zugwerk.games.star.explain import answers
from zugwerk.games.star.moves import is_mated, moved, safe_moves
from zugwerk.games.star.notation import parse_move, read_position
from zugwerk.games.star.pieces import Seat
from zugwerk.games.star.position import Position
from zugwerk.games.star.requests import REQUEST, bad_request, read_moment, refuse_unknown
from zugwerk.games.star.schema import Inspection, MateReport, Threats

MOST_PIECES = 200


def inspect(request: JsonObject) -> Inspection:
    """About one `cell` of a `position`, which may be that of a finished game."""
    refuse_unknown(request, "position", "cell")
    return answers.inspection(_position(request), parse_cell(REQUEST.field(request, "cell", str)))


def mate(request: JsonObject) -> MateReport:
    """Why `seat` is mated in a `position`, or after a `move` from it: an army that a mate removes shows only there."""
    refuse_unknown(request, "position", "seat", "move")
    position = _position(request)
    variant, board, seat = position.variant, position.board, _seat(request, position)
    if "move" in request:
        move = parse_move(REQUEST.field(request, "move", str))
        if move.origin not in board or move not in safe_moves(variant, board, board[move.origin].seat):
            raise bad_request("move", "cannot be played in this position")
        board = moved(variant, board, move)
    if not is_mated(variant, board, seat):
        raise bad_request("seat", "is not mated")
    return answers.mate_report(variant, board, seat)


def threats(request: JsonObject) -> Threats:
    position = read_moment(request, "seat").position
    return answers.threats(position, _seat(request, position))


def _position(request: JsonObject) -> Position:
    position = read_position(REQUEST.field(request, "position", str))
    if len(position.board) > MOST_PIECES:
        raise bad_request("position", f"must have at most {MOST_PIECES} pieces")
    return position


def _seat(request: JsonObject, position: Position) -> Seat:
    seat = REQUEST.field(request, "seat", int)
    if seat not in position.living:
        raise bad_request("seat", "must be the number of a seat whose army is on the board")
    return seat
