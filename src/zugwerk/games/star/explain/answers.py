"""What the board says about a cell, a mate and the threats to an army, as the client gets it."""

from collections import Counter
from collections.abc import Iterable

from zugwerk.games.star import moves, rules
from zugwerk.games.star.board import NAMES, Cell
from zugwerk.games.star.explain import control, kings
from zugwerk.games.star.moves import attackers, by_origin, in_check, king_cell, moved, safe_moves, safe_targets
from zugwerk.games.star.pieces import Kind, Seat
from zugwerk.games.star.position import Board, Move, Position
from zugwerk.games.star.schema import Control, Flight, Inspection, MateReport, Pin, Stuck, Target, Threats
from zugwerk.games.star.state import named_board
from zugwerk.games.star.variant import Variant
from zugwerk.games.star.view import by_name


def inspection(position: Position, cell: Cell) -> Inspection:
    variant, board = position.variant, position.board
    if cell not in board:
        paths = _paths(variant, board, control.covering(variant, board, cell), cell)
        return {"attackers": paths, "guards": [], "stake": 0, "targets": {}, "flights": [], "pins": [], "stuck": None}
    kind, seat = board[cell]
    found = [Move(cell, target) for target in dict(safe_targets(variant, board, seat)).get(cell, [])]
    rivals = position.living_after(seat)[:-1]
    checks = {move for rival in rivals for move in kings.checking(variant, board, found, rival)}
    return {
        **_control(variant, board, cell),
        "targets": {NAMES[move.target]: _target(position, move, move in checks) for move in found},
        "flights": _flights(variant, board, cell) if kind is Kind.KING else [],
        "pins": _pins(variant, board, cell),
        "stuck": None if found else _why_stuck(variant, board, cell),
    }


def mate_report(variant: Variant, board: Board, seat: Seat) -> MateReport:
    king = king_cell(board, seat)
    return {
        "board": named_board(board),
        "king": NAMES[king],
        "checks": _paths(variant, board, attackers(variant, board, king, seat), king),
        "flights": _flights(variant, board, king),
        "pins": [pin for cell in kings.pinned_defenders(variant, board, seat) for pin in _pins(variant, board, cell)],
    }


def threats(position: Position, seat: Seat) -> Threats:
    variant, board = position.variant, position.board
    army = [cell for cell, piece in board.items() if piece.seat == seat and piece.kind is not Kind.KING]
    attacks = [Move(origin, cell) for cell in sorted(army) for origin in attackers(variant, board, cell, seat)]
    gains = {
        attack: control.capture_gain(variant, board, attack) if control.may_take(variant, board, attack) else 0
        for attack in attacks
    }
    attacks.sort(key=lambda attack: -gains[attack])
    safe = safe_moves(variant, board, seat)
    risky = [move for move in safe if attackers(variant, moved(variant, board, move), move.target, seat)]
    rivals = position.living_after(seat)[:-1]
    mates = kings.mate_threats(variant, board, rivals, seat)
    # Among more armies, a new queen is no threat to any one of them.
    promotions = control.safe_promotions(variant, board, rivals[0]) if len(rivals) == 1 else []
    return {
        "serious": [_path(variant, board, attack) for attack in attacks if gains[attack] > 0],
        "parried": [_path(variant, board, attack) for attack in attacks if gains[attack] <= 0],
        "risky": by_name(by_origin(risky)),
        "mates": [_path(variant, board, move) for move in mates],
        "promotions": [_path(variant, board, move) for move in promotions],
    }


def _path(variant: Variant, board: Board, move: Move) -> list[str]:
    return [NAMES[cell] for cell in moves.path(variant, board, move)]


def _paths(variant: Variant, board: Board, origins: Iterable[Cell], cell: Cell) -> list[list[str]]:
    """The cheapest piece comes first, and a king last."""
    ranked = sorted(origins, key=lambda origin: (board[origin].kind is Kind.KING, variant.values[board[origin].kind]))
    return [_path(variant, board, Move(origin, cell)) for origin in ranked]


def _control(variant: Variant, board: Board, cell: Cell) -> Control:
    kind, seat = board[cell]
    return {
        "attackers": _paths(variant, board, attackers(variant, board, cell, seat), cell),
        "guards": [] if kind is Kind.KING else _paths(variant, board, control.guards(variant, board, cell), cell),
        "stake": control.stake(variant, board, cell),
    }


def _target(position: Position, move: Move, check: bool) -> Target:
    variant, board = position.variant, position.board
    there = _control(variant, moved(variant, board, move), move.target)
    if there["stake"] and move in rules.legal_moves(position):
        # The move may end the game, or put out the army that would take the piece.
        after = rules.play(position, move)
        is_at_stake = not after.outcome and move.target in after.board
        there["stake"] = control.stake(variant, after.board, move.target) if is_at_stake else 0
    return {**there, "check": check, "balance": control.spoils(variant, board, move) - there["stake"]}


def _flights(variant: Variant, board: Board, king: Cell) -> list[Flight]:
    barred, vacated = kings.barred_flights(variant, board, king), kings.lifted(board, king)
    # With the busiest piece first, few pieces account for all the cells.
    counts = Counter(origin for covers in barred.values() for origin in covers)
    return [
        {
            "cell": NAMES[cell],
            "covers": [_path(variant, vacated, Move(it, cell)) for it in sorted(covers, key=lambda it: -counts[it])],
        }
        for cell, covers in barred.items()
    ]


def _pins(variant: Variant, board: Board, cell: Cell) -> list[Pin]:
    king, without = king_cell(board, board[cell].seat), kings.lifted(board, cell)
    paths = _paths(variant, without, kings.pinners(variant, board, cell), king)
    return [{"cell": NAMES[cell], "path": path} for path in paths]


def _why_stuck(variant: Variant, board: Board, cell: Cell) -> Stuck:
    kind, seat = board[cell]
    if kind is Kind.KING:
        return "mated" if moves.is_mated(variant, board, seat) else "no-flight"
    if not moves.targets(variant, board, cell):
        return "blocked"
    return "check" if in_check(variant, board, seat) else "pinned"
