"""How pieces move and attack, and what check and mate are. Whose turn it is does not matter here."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from zugwerk.games.star import pieces
from zugwerk.games.star.board import Cell
from zugwerk.games.star.pieces import GAITS, Gait, Kind, Line, Piece, Seat
from zugwerk.games.star.position import Board, Move
from zugwerk.games.star.variant import Variant

Targets: TypeAlias = dict[Cell, list[Cell]]
"""Moves, as the cells that each piece can go to."""


def targets(variant: Variant, board: Board, origin: Cell) -> list[Cell]:
    """Where the piece on `origin` could move if its own king's safety did not matter. A king is never a target."""
    kind, seat = board[origin]
    found = []
    if kind is Kind.PAWN:
        tip = variant.tips[seat]
        for line in pieces.pawn_advances(tip, origin):
            for cell in line:
                if cell in board:
                    break
                found.append(cell)
        captures = pieces.pawn_captures(tip, origin)
        return found + [cell for cell in captures if cell in board and _is_prey(board[cell], seat)]
    for line in pieces.lines(kind, origin, variant.wormhole):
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
    if kind is Kind.PAWN:
        ways = pieces.pawn_advances(variant.tips[seat], move.origin)
    else:
        ways = pieces.lines(kind, move.origin, variant.wormhole)
    for line in sorted((line for line in ways if move.target in line), key=lambda line: bends((move.origin, *line))):
        if board.keys().isdisjoint(line[: line.index(move.target)]):
            return (move.origin, *line[: line.index(move.target) + 1])
    return move.origin, move.target


def bends(cells: Line) -> bool:
    """Whether a path changes its step, as only one through the wormhole does."""
    return len({after - before for before, after in pairwise(cells)}) > 1


def moved(variant: Variant, board: Board, move: Move) -> Board:
    """The board after `move`, with its capture and its promotion, and before any army leaves."""
    after = dict(board)
    piece = after.pop(move.origin)
    promotes = piece.kind is Kind.PAWN and variant.promotes(piece.seat, move.target)
    after[move.target] = Piece(Kind.QUEEN, piece.seat) if promotes else piece
    return after


def attackers(variant: Variant, board: Board, cell: Cell, defender: Seat) -> list[Cell]:
    """The pieces of other armies than `defender` that attack `cell`, pinned or not."""
    aims = _aims(variant, board, cell, defender)
    return sorted({origin for origin, between in aims if board.keys().isdisjoint(between)}) if aims else []


def _aims(variant: Variant, board: Board, cell: Cell, defender: Seat) -> list[tuple[Cell, Line]]:
    """The other armies' pieces that would attack `cell` if nothing stood between, each with the cells between."""
    approaches = _approaches(cell, variant.wormhole)
    aims: list[tuple[Cell, Line]] = []
    for origin in approaches.keys() & board.keys():
        kind, seat = board[origin]
        if seat == defender:
            continue
        if kind is not Kind.PAWN:
            aims += [(origin, between) for gait, between in approaches[origin] if gait in GAITS[kind]]
        elif cell in pieces.pawn_captures(variant.tips[seat], origin):
            aims.append((origin, ()))
    return aims


@cache
def _approaches(cell: Cell, wormhole: bool) -> dict[Cell, list[tuple[Gait, Line]]]:
    """Every cell from which a gait leads to `cell`, with that gait and the cells between."""
    approaches: dict[Cell, list[tuple[Gait, Line]]] = {}
    for gait in Gait:
        for line in pieces.gait_lines(gait, cell, wormhole):
            for distance, origin in enumerate(line):
                approaches.setdefault(origin, []).append((gait, line[:distance]))
    return approaches


def king_cell(board: Board, seat: Seat) -> Cell:
    """Where the king of the living `seat` stands."""
    return list(board)[list(board.values()).index(Piece(Kind.KING, seat))]


def in_check(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether any other army attacks the king of `seat`."""
    return bool(attackers(variant, board, king_cell(board, seat), seat))


def safe_targets(variant: Variant, board: Board, seat: Seat) -> Iterator[tuple[Cell, list[Cell]]]:
    """Each piece of `seat` that has a move which does not leave its king in check, with the targets of those moves."""
    king = king_cell(board, seat)
    threats = [({origin, *between}, board.keys() & between) for origin, between in _aims(variant, board, king, seat)]
    for origin in [cell for cell, piece in board.items() if piece.seat == seat and cell != king]:
        found = targets(variant, board, origin)
        # Where nothing else shields the king, this piece must take the attacker or end up in its way.
        for line, shields in threats:
            if shields <= {origin}:
                found = [target for target in found if target in line]
        if found:
            yield origin, found
    vacated = dict(board)
    del vacated[king]
    if found := [target for target in targets(variant, board, king) if not attackers(variant, vacated, target, seat)]:
        yield king, found


def safe_moves(variant: Variant, board: Board, seat: Seat) -> list[Move]:
    """The moves of `seat` that do not leave its king in check."""
    return listed(dict(safe_targets(variant, board, seat)))


def listed(moves: Targets) -> list[Move]:
    return sorted(Move(origin, target) for origin, found in moves.items() for target in found)


def by_origin(moves: Iterable[Move]) -> Targets:
    grouped: Targets = {}
    for origin, target in moves:
        grouped.setdefault(origin, []).append(target)
    return grouped


def can_move(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether `seat` has any safe move."""
    return any(safe_targets(variant, board, seat))


def is_mated(variant: Variant, board: Board, seat: Seat) -> bool:
    """Whether `seat` is in check and could not get out of it, were it their turn."""
    return in_check(variant, board, seat) and not can_move(variant, board, seat)
