"""What a client draws: the position, where every piece may go, and what the rules have to say about it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from zugwerk.games.game import JsonObject
from zugwerk.games.star.board import CORNERS, cell_name, spoke
from zugwerk.games.star.moves import attackers, king_cell, path, safe_moves
from zugwerk.games.star.notation import format_position
from zugwerk.games.star.pieces import Kind
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import duty
from zugwerk.games.star.state import State, dump

_SPOKES = frozenset(cell for tip in CORNERS for cell in spoke(tip))


def view(state: State) -> JsonObject:
    """All that a client needs to draw `state` without knowing the rules.

    `moves` maps each piece's cell to its targets: the legal ones for the player to move, and for any other army
    those it would have on its turn. Among them, `wormhole` holds those that no straight line reaches, and
    `promotions` the mover's that make a queen.
    """
    position = state.position
    variant, asked = position.variant, duty(position)
    moves = [*asked.moves, *_waiting_armies_moves(position)]
    return dump(state) | {
        "position": format_position(position),
        "rules": sorted(variant.rules),
        "tips": list(variant.tips),
        "material": [position.material(seat) for seat in range(variant.players)],
        "moves": by_origin(moves),
        "wormhole": by_origin(move for move in moves if variant.wormhole and _needs_wormhole(position, move)),
        "promotions": by_origin(move for move in asked.moves if _promotes(position, move)),
        "checks": [named_path(position, check) for check in _checks(position)],
        "helped": list(asked.helped),
        "helpless": list(asked.helpless),
        "turns_until_material": position.turns_until_material,
    }


def by_origin(moves: Iterable[Move]) -> dict[str, list[str]]:
    """The targets of `moves` by the cell that they start from, all by name."""
    targets: dict[str, list[str]] = {}
    for move in moves:
        targets.setdefault(cell_name(move.origin), []).append(cell_name(move.target))
    return targets


def named_path(position: Position, move: Move) -> list[str]:
    """The names of the cells that a move or an attack passes, both ends included."""
    return [cell_name(cell) for cell in path(position.variant, position.board, move)]


def _waiting_armies_moves(position: Position) -> Iterator[Move]:
    for seat in position.living:
        if position.outcome or seat != position.turn:
            yield from safe_moves(position.variant, position.board, seat)


def _checks(position: Position) -> Iterator[Move]:
    for seat in position.living:
        king = king_cell(position.board, seat)
        for origin in sorted(set(attackers(position.variant, position.board, king, seat))):
            yield Move(origin, king)


def _promotes(position: Position, move: Move) -> bool:
    kind, seat = position.board[move.origin]
    return kind is Kind.PAWN and position.variant.promotes(seat, move.target)


def _needs_wormhole(position: Position, move: Move) -> bool:
    if move.origin not in _SPOKES or move.target not in _SPOKES:
        return False
    return len({after - before for before, after in pairwise(path(position.variant, position.board, move))}) > 1
