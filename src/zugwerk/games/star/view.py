"""What a client draws: the position, where every piece may go, and what the rules have to say about it."""

from collections.abc import Iterator

from zugwerk.games.star.board import CORNERS, NAMES, cell_name, spoke
from zugwerk.games.star.limit import EXTRA_ROUNDS
from zugwerk.games.star.moves import Targets, attackers, bends, by_origin, king_cell, path, safe_targets
from zugwerk.games.star.notation import format_position
from zugwerk.games.star.pieces import Kind
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.rules import duty
from zugwerk.games.star.schema import View
from zugwerk.games.star.state import State, dump

_SPOKES = frozenset(cell for tip in CORNERS for cell in spoke(tip))


def view(state: State) -> View:
    position = state.position
    variant, asked = position.variant, duty(position)
    moves = asked.targets | _waiting_armies_moves(position)
    shown: View = {
        **dump(state),
        "position": format_position(position),
        "rules": sorted(variant.rules),
        "tips": list(variant.tips),
        "promotion_tips": [sorted(tips) for tips in variant.promotion_tips],
        "material": [position.material(seat) for seat in range(variant.players)],
        "moves": by_name(moves),
        "wormhole": by_name(by_origin(_through_wormhole(position, moves))),
        "promotions": by_name(_promotions(position, asked.targets)),
        "checks": [named_path(position, check) for check in _checks(position)],
        "helped": list(asked.helped),
        "helpless": list(asked.helpless),
        "turns_until_material": position.turns_until_material,
        "countdown": None,
    }
    if state.limit and (left := state.limit.turns_left(position)) <= position.turns_until_material:
        shown["turns_until_material"] = left
        shown["countdown"] = "limit" if state.limit.extra < EXTRA_ROUNDS else "final-limit"
    return shown


def by_name(targets: Targets) -> dict[str, list[str]]:
    """`targets` with the cells' names, and without the pieces that have no target."""
    return {NAMES[origin]: [NAMES[cell] for cell in cells] for origin, cells in targets.items() if cells}


def named_path(position: Position, move: Move) -> list[str]:
    """The names of the cells that a move or an attack passes, both ends included."""
    return [cell_name(cell) for cell in path(position.variant, position.board, move)]


def _waiting_armies_moves(position: Position) -> Targets:
    waiting = [seat for seat in position.living if position.outcome or seat != position.turn]
    return dict(piece for seat in waiting for piece in safe_targets(position.variant, position.board, seat))


def _checks(position: Position) -> Iterator[Move]:
    for seat in position.living:
        king = king_cell(position.board, seat)
        for origin in attackers(position.variant, position.board, king, seat):
            yield Move(origin, king)


def _promotions(position: Position, moves: Targets) -> Targets:
    far = position.variant.promotion_cells[position.turn]
    reaching = [origin for origin, cells in moves.items() if not far.isdisjoint(cells)]
    return {it: sorted(far.intersection(moves[it])) for it in reaching if position.board[it].kind is Kind.PAWN}


def _through_wormhole(position: Position, moves: Targets) -> Iterator[Move]:
    for origin in sorted(_SPOKES.intersection(moves)) if position.variant.wormhole else ():
        for move in (Move(origin, target) for target in moves[origin] if target in _SPOKES):
            if bends(path(position.variant, position.board, move)):
                yield move
