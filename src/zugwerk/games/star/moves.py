"""How pieces move and attack, and what check and mate are. Whose turn it is does not matter here."""

from collections.abc import Iterator
from functools import cache

from zugwerk.games.star.board import Cell
from zugwerk.games.star.pieces import (
    GAITS,
    Gait,
    Kind,
    Line,
    Piece,
    Seat,
    gait_lines,
    lines,
    pawn_advances,
    pawn_captures,
)
from zugwerk.games.star.position import Board, Move
from zugwerk.games.star.variant import Variant


def targets(variant: Variant, board: Board, origin: Cell) -> list[Cell]:
    """Where the piece on `origin` could move if its own king's safety did not matter. A king is never a target."""
    kind, seat = board[origin]
    found = []
    if kind is Kind.PAWN:
        tip = variant.tips[seat]
        for line in pawn_advances(tip, origin):
            for cell in line:
                if cell in board:
                    break
                found.append(cell)
        return found + [cell for cell in pawn_captures(tip, origin) if cell in board and _is_prey(board[cell], seat)]
    for line in lines(kind, origin, variant.wormhole):
        for cell in line:
            if cell in board:
                if _is_prey(board[cell], seat):
                    found.append(cell)
                break
            found.append(cell)
    # A queen can reach some cells both straight and by the wormhole.
    return list(dict.fromkeys(found)) if variant.wormhole else found


def _is_prey(piece: Piece, hunter: Seat) -> bool:
    return piece.seat != hunter and piece.kind is not Kind.KING


def path(variant: Variant, board: Board, move: Move) -> Line:
    """The cells of a move or an attack, both ends included: along a free line, and a straight one if there is one."""
    kind, seat = board[move.origin]
    ways = (
        pawn_advances(variant.tips[seat], move.origin)
        if kind is Kind.PAWN
        else sorted(lines(kind, move.origin, variant.wormhole), key=lambda line: _bends(move.origin, line))
    )
    for line in ways:
        if move.target in line and not any(cell in board for cell in line[: line.index(move.target)]):
            return (move.origin, *line[: line.index(move.target) + 1])
    return move.origin, move.target


def _bends(origin: Cell, line: Line) -> bool:
    return len({after - before for before, after in zip((origin, *line), line, strict=False)}) > 1


def moved(variant: Variant, board: Board, move: Move) -> Board:
    """The board after `move`, with its capture and its promotion, and before any army leaves."""
    after = dict(board)
    piece = after.pop(move.origin)
    promotes = piece.kind is Kind.PAWN and variant.promotes(piece.seat, move.target)
    after[move.target] = Piece(Kind.QUEEN, piece.seat) if promotes else piece
    return after


def attackers(variant: Variant, board: Board, cell: Cell, defender: Seat) -> Iterator[Cell]:
    """The pieces of other armies than `defender` that attack `cell`, pinned or not; one for each line of attack."""
    for kinds, line in _approaches(cell, variant.wormhole):
        for origin in line:
            if origin in board:
                kind, seat = board[origin]
                if seat != defender and (
                    cell in pawn_captures(variant.tips[seat], origin) and Kind.KING in kinds
                    if kind is Kind.PAWN
                    else kind in kinds
                ):
                    yield origin
                break


@cache
def _approaches(cell: Cell, wormhole: bool) -> list[tuple[frozenset[Kind], Line]]:
    """Every line that leads to `cell`, walked backwards, with the kinds that travel it. Pawns come like kings."""
    return [(_kinds_with(gait), line) for gait in Gait for line in gait_lines(gait, cell, wormhole)]


@cache
def _kinds_with(gait: Gait) -> frozenset[Kind]:
    return frozenset(kind for kind, gaits in GAITS.items() if gait in gaits)


@cache
def _in_sight(cell: Cell, wormhole: bool) -> frozenset[Cell]:
    return frozenset(seen for _, line in _approaches(cell, wormhole) for seen in line[:-1])


def _is_attacked(variant: Variant, board: Board, cell: Cell, defender: Seat) -> bool:
    return next(attackers(variant, board, cell, defender), None) is not None


def king_cell(board: Board, seat: Seat) -> Cell:
    """Where the king of the living `seat` stands."""
    king = Piece(Kind.KING, seat)
    return next(cell for cell, piece in board.items() if piece == king)


def in_check(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether any other army attacks the king of `seat`."""
    return _is_attacked(variant, board, king_cell(board, seat), seat)


def safe_moves(variant: Variant, board: Board, seat: Seat) -> Iterator[Move]:
    """The moves of `seat` that do not leave its king in check."""
    king = king_cell(board, seat)
    for target in targets(variant, board, king):
        if not _is_attacked(variant, moved(variant, board, Move(king, target)), target, seat):
            yield Move(king, target)
    checkers = set(attackers(variant, board, king, seat))
    sight = _in_sight(king, variant.wormhole)
    for origin in [cell for cell, piece in board.items() if piece.seat == seat and cell != king]:
        # Only a piece between the king and a cell further out can shield it, by staying or by arriving.
        needed = bool(checkers) or (origin in sight and _is_attacked(variant, _without(board, origin), king, seat))
        for target in targets(variant, board, origin):
            move = Move(origin, target)
            if checkers and target not in sight and target not in checkers:
                continue
            if not needed or not _is_attacked(variant, moved(variant, board, move), king, seat):
                yield move


def _without(board: Board, cell: Cell) -> Board:
    rest = dict(board)
    del rest[cell]
    return rest


def can_move(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether `seat` has any safe move."""
    return any(safe_moves(variant, board, seat))


def is_mated(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether `seat` is in check and could not get out of it, were it their turn."""
    return in_check(variant, board, seat) and not can_move(variant, board, seat)
