"""Why a piece is lost in a line: how it came to be attacked, and why taking it pays."""

from zugwerk.games.star.board import Cell, cell_name
from zugwerk.games.star.coach.lines import Line
from zugwerk.games.star.explain.control import covering, exchange_value, guards, takers
from zugwerk.games.star.moves import attackers, in_check, moved, path, targets
from zugwerk.games.star.pieces import Kind
from zugwerk.games.star.position import Board, Move, Position
from zugwerk.games.star.schema import Cause, Placed, Tactic, Weakness


def cause_of(line: Line, index: int) -> Cause:
    """For the move at `index`, which takes a piece of the line's seat."""
    tactic, other = _blunder(line, index) or _trap(line, index) or (None, None)
    return {"weakness": _weakness(line.positions[index], line.moves[index]), "tactic": tactic, "other": other}


def _weakness(position: Position, capture: Move) -> Weakness | None:
    variant, board, cell = position.variant, position.board, capture.target
    hunter, prey, after = board[capture.origin], board[cell], moved(variant, board, capture)
    if not any(after[origin].seat == prey.seat for origin in covering(variant, after, cell)):
        return "unguarded"
    if hunter.kind is not Kind.KING and variant.values[hunter.kind] < variant.values[prey.kind]:
        return "cheaper"
    if not any(after[origin].seat == prey.seat for origin in takers(variant, after, cell)):
        return "no-recapture"
    outnumbered = len(attackers(variant, board, cell, prey.seat)) > len(guards(variant, board, cell))
    return "outnumbered" if outnumbered else None


def _blunder(line: Line, index: int) -> tuple[Tactic, Placed | None] | None:
    """What the first move did or left undone, if the capture was possible straight after it."""
    played, (hunter, cell) = line.moves[0], line.moves[index]
    before, after = line.positions[:2]
    variant = before.variant
    if any({hunter, cell} & {*move} for move in line.moves[1:index]) or hunter not in takers(
        variant, after.board, cell
    ):
        return None
    if cell == played.target:
        has_queened = before.board[played.origin].kind is not after.board[cell].kind
        return ("queened", _placed(before.board, played.origin)) if has_queened else ("walked-in", None)
    mover = _placed(after.board, played.target)
    if hunter not in attackers(variant, before.board, cell, line.seat):
        return "line-opened", mover
    was_guard = played.origin in guards(variant, before.board, cell)
    if was_guard and played.target not in guards(variant, after.board, cell):
        return "guard-left", mover
    return "ignored", None


def _trap(line: Line, index: int) -> tuple[Tactic, Placed | None] | None:
    """What the hunter's previous move threatened, if the piece then stood where it is taken."""
    capture = line.moves[index]
    arrival = next((at for at in reversed(range(index)) if line.moves[at].target == capture.origin), None)
    if arrival is None:
        return None
    position, since = line.positions[arrival + 1], line.moves[arrival + 1 : index]
    variant, board, (hunter, cell) = position.variant, position.board, capture
    if any(move.target == cell for move in since):
        return None
    if hunter not in attackers(variant, board, cell, line.seat):
        between = [it for it in path(variant, line.positions[index].board, capture)[1:-1] if it in board]
        if len(between) != 1 or board[between[0]].seat != line.seat:
            return None
        is_skewer = _rank(position, between[0]) >= _rank(position, cell)
        return "skewer" if is_skewer else "line-opened", _placed(board, between[0])
    if others := [it for it in _threatened(position, hunter, line.seat) if it != cell]:
        return "fork", _placed(board, max(others, key=lambda it: _rank(position, it)))
    if in_check(variant, board, line.seat):
        return "check", None
    if in_check(variant, {it: piece for it, piece in board.items() if it != cell}, line.seat):
        return "pin", None
    escapes = targets(variant, board, cell)
    return ("trapped", None) if all(exchange_value(variant, board, Move(cell, it)) < 0 for it in escapes) else None


def _threatened(position: Position, hunter: Cell, seat: int) -> list[Cell]:
    """The king of `seat` if `hunter` attacks it, and those of its officers that `hunter` would gain by taking."""
    variant, board = position.variant, position.board
    army = [cell for cell, piece in board.items() if piece.seat == seat and piece.kind is not Kind.PAWN]
    attacked = [cell for cell in army if hunter in attackers(variant, board, cell, seat)]
    return [
        cell
        for cell in attacked
        if board[cell].kind is Kind.KING or exchange_value(variant, board, Move(hunter, cell)) > 0
    ]


def _rank(position: Position, cell: Cell) -> tuple[bool, int]:
    kind = position.board[cell].kind
    return kind is Kind.KING, position.variant.values[kind]


def _placed(board: Board, cell: Cell) -> Placed:
    return {"seat": board[cell].seat, "piece": board[cell].kind.value, "cell": cell_name(cell)}
