"""A game as a table keeps it: the position, where it began, and what happened last."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zugwerk.games.star.board import NAMES, parse_cell
from zugwerk.games.star.limit import Limit
from zugwerk.games.star.pieces import Kind, Piece
from zugwerk.games.star.position import Board, Mate, Outcome, Position
from zugwerk.games.star.schema import MoveEffect, Note, Snapshot
from zugwerk.games.star.variant import Variant


@dataclass(frozen=True)
class State:
    """`last_move` is the latest effect of type `move`, and `notes` tell what followed and who is in check."""

    position: Position
    set_up: str | None = None
    """The line that the game began from, unless that was the usual start."""
    hints: bool = False
    """Whether players may ask the engine for a move. The rules ignore it."""
    last_move: MoveEffect | None = None
    notes: tuple[Note, ...] = ()
    limit: Limit | None = None


def named_board(board: Board) -> dict[str, str]:
    return {NAMES[cell]: kind + str(seat) for cell, (kind, seat) in board.items()}


def dump(state: State) -> Snapshot:
    position = state.position
    outcome = position.outcome
    snapshot: Snapshot = {
        "players": position.variant.players,
        "board": named_board(position.board),
        "turn": position.turn,
        "quiet": position.quiet,
        "peace": position.peace,
        "out": list(position.out),
        "waiting": [list(mate) for mate in position.waiting],
        "lapses": list(position.lapses),
        "outcome": outcome and {"reason": outcome.reason, "winners": list(outcome.winners), "mated": outcome.mated},
        "last_move": state.last_move,
        "notes": list(state.notes),
    }
    if state.limit:
        snapshot["limit"] = {"extra": state.limit.extra, "passed": state.limit.passed}
    return snapshot


def load(options: Mapping[str, Any], data: Mapping[str, Any]) -> State:
    """The inverse of `dump`."""
    outcome = data["outcome"]
    position = Position(
        Variant(data["players"], options["rules"]),
        {parse_cell(name): Piece(Kind(letter), int(seat)) for name, (letter, seat) in sorted(data["board"].items())},
        turn=data["turn"],
        quiet=data["quiet"],
        peace=data["peace"],
        out=tuple(data["out"]),
        waiting=tuple(Mate(*mate) for mate in data["waiting"]),
        lapses=tuple(data["lapses"]),
        outcome=outcome and Outcome(outcome["reason"], tuple(outcome["winners"]), outcome["mated"]),
    )
    limit = Limit(options["rounds"], **data["limit"]) if "rounds" in options else None
    return State(position, options["position"], options["hints"], data["last_move"], tuple(data["notes"]), limit)
