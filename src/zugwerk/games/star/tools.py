"""The services behind the analysis board, the introduction, the hint button and the threat overlay."""

import re
from dataclasses import replace
from functools import partial

from zugwerk.errors import IllegalActionError
from zugwerk.games.game import JsonObject, Step, Tool, Toolbox
from zugwerk.games.star.advice import best, judge
from zugwerk.games.star.effects import consequences
from zugwerk.games.star.game import GAME
from zugwerk.games.star.moves import attackers, by_origin, moved, safe_moves
from zugwerk.games.star.notation import format_position, parse_position, read_position
from zugwerk.games.star.pieces import Kind
from zugwerk.games.star.position import Move, Position
from zugwerk.games.star.requests import REQUEST, bad_request, moment_of, read_moment
from zugwerk.games.star.rules import standing_mate
from zugwerk.games.star.schema import Replay, ReplayStep, Threats
from zugwerk.games.star.state import State
from zugwerk.games.star.view import by_name, named_path, view

MOST_ACTIONS = 5000

_SEAT_ACTION = re.compile(r"(leave|turn):([0-7])")


def replay(request: JsonObject, most: int = MOST_ACTIONS) -> Replay:
    """The `view` after `actions`, and for each of them a step: the moment `before` it, and its `effects`.

    An action is a move, `lapse`, `leave:SEAT`, or `turn:SEAT`, which hands the move to that seat. A line that
    comes alone and shows a final mate gives the game as ended.
    """
    actions = REQUEST.read(request.get("actions", []), list[str], "actions")
    is_bare_line = not actions and set(request) - {"actions"} == {"position"}
    state = (is_bare_line and _ended_by_mate(request)) or read_moment(request, "actions")
    if len(actions) > most:
        raise bad_request("actions", f"must be a list of at most {most} moves")
    steps: list[ReplayStep] = []
    for action in actions:
        step = _act(state, action)
        steps.append({"before": moment_of(state.position), "effects": list(step.effects)})
        state = step.state
    return {"view": view(state), "steps": steps}


def threats(request: JsonObject) -> Threats:
    position = read_moment(request, "seat").position
    seat = REQUEST.field(request, "seat", int)
    if seat not in position.living:
        raise bad_request("seat", "must be the number of a seat whose army is on the board")
    variant, board = position.variant, position.board
    army = [cell for cell, piece in board.items() if piece.seat == seat and piece.kind is not Kind.KING]
    attacks = [Move(origin, cell) for cell in sorted(army) for origin in attackers(variant, board, cell, seat)]
    safe = safe_moves(variant, board, seat)
    risky = [move for move in safe if attackers(variant, moved(variant, board, move), move.target, seat)]
    return {
        "serious": [named_path(position, attack) for attack in attacks if _wins_material(position, attack)],
        "parried": [named_path(position, attack) for attack in attacks if not _wins_material(position, attack)],
        "risky": by_name(by_origin(risky)),
    }


TOOLBOX = Toolbox(
    {
        "play": Tool(partial(replay, most=1)),
        "replay": Tool(replay, heavy=True),
        "best": Tool(best, heavy=True),
        "judge": Tool(judge, heavy=True),
        "threats": Tool(threats),
    }
)


def _wins_material(position: Position, capture: Move) -> bool:
    hunter, prey = position.board[capture.origin], position.board[capture.target]
    after = moved(position.variant, position.board, capture)
    guards = attackers(position.variant, after, capture.target, hunter.seat)
    if not any(after[guard].seat == prey.seat for guard in guards):
        return True
    return hunter.kind is not Kind.KING and position.variant.values[hunter.kind] < position.variant.values[prey.kind]


def _act(state: State, action: str) -> Step[State]:
    if state.position.outcome:
        raise IllegalActionError("The game is over.", "star-game-over")
    if action == "lapse":
        return GAME.lapse(state)
    match = _SEAT_ACTION.fullmatch(action)
    if match is None:
        return GAME.apply(state, action)
    seat = int(match[2])
    if match[1] == "leave":
        return GAME.leave(state, seat)
    if seat not in state.position.living:
        raise bad_request("actions", "hands the move to a seat that has no army")
    return Step(State(parse_position(format_position(replace(state.position, turn=seat)))))


def _ended_by_mate(request: JsonObject) -> State | None:
    position = read_position(REQUEST.field(request, "position", str))
    ended = replace(position, outcome=standing_mate(position))
    return State(ended, notes=tuple(consequences(ended))) if ended.outcome else None
