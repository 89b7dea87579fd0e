"""The services behind the analysis board, the introduction, the hint button and the threat overlay."""

import re
from dataclasses import replace
from functools import partial

from zugwerk.errors import IllegalActionError
from zugwerk.games.daily import Daily
from zugwerk.games.game import JsonObject, Step, Tool, Toolbox
from zugwerk.games.star import explanations
from zugwerk.games.star.advice import best, judge
from zugwerk.games.star.effects import consequences
from zugwerk.games.star.game import GAME
from zugwerk.games.star.notation import format_position, parse_position, read_position
from zugwerk.games.star.puzzles import tools as puzzles
from zugwerk.games.star.requests import REQUEST, bad_request, moment_of, read_moment
from zugwerk.games.star.rules import standing_mate
from zugwerk.games.star.schema import Replay, ReplayStep
from zugwerk.games.star.state import State
from zugwerk.games.star.view import view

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


TOOLBOX = Toolbox(
    {
        "play": Tool(partial(replay, most=1)),
        "replay": Tool(replay, heavy=True),
        "best": Tool(best, heavy=True),
        "judge": Tool(judge, heavy=True),
        "threats": Tool(explanations.threats),
        "inspect": Tool(explanations.inspect),
        "mate": Tool(explanations.mate),
        "puzzle": Tool(puzzles.puzzle),
        "lesson": Tool(puzzles.lesson),
        "attempt": Tool(puzzles.attempt),
    },
    daily=Daily(puzzles.judge_daily, repeated=False),
)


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
